import { html, nothing, type TemplateResult } from "lit";
import { act } from "../../party/store.ts";

export const button = (words: string, action: () => void, label?: string): TemplateResult =>
  html`<button part="button" aria-label=${label ?? nothing} @click=${() => act(action)}>${words}</button>`;

export const list = (items: readonly string[], kind = ""): unknown =>
  items.length > 0 ? html`<ul class=${kind}>${items.map((item) => html`<li>${item}</li>`)}</ul>` : "";

/** The button just pressed is about to go, so the keyboard needs another place to stand. */
export function focusSoon(widget: HTMLElement, selector: string): void {
  setTimeout(() => widget.shadowRoot?.querySelector<HTMLElement>(selector)?.focus());
}
