import { html, nothing, type TemplateResult } from "lit";
import { partyStore } from "./store.ts";

export const plainButton = (words: string, action: () => void, label?: string): TemplateResult =>
  html`<button part="button" aria-label=${label ?? nothing} @click=${() => action()}>${words}</button>`;

/** What goes wrong in the action is shown by the party's widget. */
export const button = (words: string, action: () => void, label?: string): TemplateResult =>
  plainButton(words, () => partyStore().act(action), label);

export const list = (items: readonly string[], kind = ""): unknown =>
  items.length > 0 ? html`<ul class="notes ${kind}">${items.map((item) => html`<li>${item}</li>`)}</ul>` : "";
