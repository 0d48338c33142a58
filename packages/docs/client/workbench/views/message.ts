import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Bench } from "../bench.ts";

/** The place for the answer to one control. It is there while empty, so that a screen reader hears it fill. */
export function messageAt({ message }: Bench, at: string): TemplateResult {
  const own = message?.at === at ? message : undefined;
  return html`<p role="status" class="message ${own?.isFault ? "error" : ""}">${own?.text ?? nothing}</p>`;
}
