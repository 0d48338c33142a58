import { html, nothing, type TemplateResult } from "lit";
import { smallDie, tick } from "./icons.ts";

/** `label` is for a screen reader, where the words alone would not tell one such button from the next. */
export const plainButton = (words: string, action: () => void, label?: string): TemplateResult =>
  html`<button part="button" aria-label=${label ?? nothing} @click=${() => action()}>${words}</button>`;

/** Looks like a member's chip. */
export const toggleButton = (words: string, isOn: boolean, toggle: (() => void) | undefined): TemplateResult =>
  html`<span class="chip"><button aria-pressed=${isOn} ?disabled=${!toggle} @click=${toggle}>${tick}${words}</button></span>`;

export const rollButton = (roll: (() => void) | undefined, words = "Roll", label?: string): TemplateResult =>
  html`<button class="roll" part="button" aria-label=${label ?? nothing} ?disabled=${!roll} @click=${roll}>${smallDie}${words}</button>`;
