import { THEMES } from "../themes.ts";
import type { Widget } from "./demo.ts";
import type { Setup } from "./snippets.ts";

/** A roll makes the answer a little longer. In pixels, as is the next. */
const ROOM_FOR_A_ROLL = 40;
const ROOM_FOR_A_POPOVER = 380;

/** Measures a new widget, out of sight, as the embed page would draw it on a phone. */
export async function frameHeight({ tag, attributes, text, theme, isInline }: Setup): Promise<number> {
  const gauge = Object.assign(document.createElement("div"), { className: "framed gauge" });
  gauge.style.cssText = theme ? THEMES[theme] : "";
  const widget = Object.assign(document.createElement(tag) as Widget, { textContent: text });
  // The embed page has none of this page's settings.
  for (const [name, value] of Object.entries({ units: "imperial", layout: "card", ...attributes }))
    widget.setAttribute(name, value);
  gauge.append(widget);
  document.body.append(gauge);
  await widget.updateComplete;
  const height = gauge.offsetHeight;
  gauge.remove();
  return height + (isInline ? ROOM_FOR_A_POPOVER : ROOM_FOR_A_ROLL);
}
