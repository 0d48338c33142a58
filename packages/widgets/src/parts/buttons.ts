import { html, nothing, type TemplateResult } from "lit";

/** `label` is for a screen reader, where the words alone would not tell one such button from the next. */
export const plainButton = (words: string, action: () => void, label?: string): TemplateResult =>
  html`<button part="button" aria-label=${label ?? nothing} @click=${() => action()}>${words}</button>`;
