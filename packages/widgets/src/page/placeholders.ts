import { FEATURE_OF_TAG } from "../generated/tags.ts";
import { mayBeWidgetAttribute } from "./attribute-names.ts";

export const MARKER = "data-skill-widget";

export const PLACEHOLDERS = `[${MARKER}]`;

/** Copies a placeholder's `data-bonus` to its widget's `bonus`. The `data-skill-*` settings are inherited anyway. */
function mirror(holder: Element, widget: Element, attribute: string): void {
  if (mayBeWidgetAttribute(attribute) && holder.hasAttribute(attribute))
    console.warn(`Skillwright: a placeholder ignores ${attribute}. Write data-${attribute}.`);
  // An event handler has no hyphen, which tells it from an input such as `on-self`.
  const name = /^data-(?!skill-|mce-|on[a-z]*$)([a-z][a-z\d-]*)$/.exec(attribute)?.[1];
  if (!name || name === "style" || name === "id") return;
  const value = holder.getAttribute(attribute);
  if (value === null) widget.removeAttribute(name);
  else widget.setAttribute(name, value);
}

const widgets = new WeakMap<Element, Element>();

/** Puts the real widget inside `<div data-skill-widget="…">`, for editors that strip unknown tags. */
export function fillPlaceholder(holder: Element): void {
  const tag = (holder.getAttribute(MARKER) as string).trim().toLowerCase();
  const [child] = holder.children;
  // A clone, or a page that loads the script twice, already holds its widget.
  const held = child?.localName === tag || child?.getAttribute("data-skill-unknown") === tag ? child : undefined;
  const known = FEATURE_OF_TAG.has(tag);
  const widget = held ?? document.createElement(known ? tag : "p");
  if (!held) {
    const old = widgets.get(holder);
    if (known) widget.append(...(old?.parentNode === holder ? old : holder).childNodes);
    else {
      widget.setAttribute("data-skill-unknown", tag);
      widget.setAttribute("dir", "ltr");
      widget.textContent = `Skillwright has no widget called "${tag}". Use a name such as jump-calculator.`;
    }
    old?.remove();
    holder.prepend(widget);
    if (known) for (const attribute of holder.getAttributeNames()) mirror(holder, widget, attribute);
  }
  // The parser may still be adding fallback content after the widget.
  if (known) while (widget.nextSibling) widget.append(widget.nextSibling);
  if (!widgets.has(holder)) {
    new MutationObserver((records) => {
      for (const { attributeName } of records) {
        if (attributeName !== MARKER) mirror(holder, widgets.get(holder) as Element, attributeName as string);
        else if (holder.hasAttribute(MARKER)) fillPlaceholder(holder);
      }
    }).observe(holder, { attributes: true });
  }
  widgets.set(holder, widget);
}
