// The shapes in which every widget tells the reader something besides its answer.
import { html } from "lit";

export const errorAlert = (message: string | undefined): unknown =>
  message ? html`<p class="error" part="error" role="alert">${message}</p>` : "";

export const smallNotice = (words: string | undefined): unknown =>
  words ? html`<small class="note" part="notice">${words}</small>` : "";

/** A notice, and beside it the button that acts on it. */
export const noticeWith = (words: string, button: unknown): unknown =>
  html`<p class="note offer" part="notice"><small>${words}</small>${button}</p>`;

export const bulletList = (items: readonly string[], className = ""): unknown =>
  items.length > 0 ? html`<ul class="notes ${className}">${items.map((item) => html`<li>${item}</li>`)}</ul>` : "";
