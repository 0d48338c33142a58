// What the editor and "Level up" are both made of.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import type { Fold } from "../../views/editor/folds.ts";
import type { Status } from "../../views/editor/rank-grid.ts";
import { fieldGrid } from "../parts/fields.ts";
import { chevron } from "../parts/icons.ts";
import { followToggle, type LiveForm } from "../parts/live.ts";

export const editorTitle = (words: string): TemplateResult => html`<p class="editor-title" tabindex="-1">${words}</p>`;

/** `more` follows the fields. */
export function fold(form: LiveForm, folded: Fold, more: unknown = ""): TemplateResult {
  const { title, summary, fields, isOpen, hasError, hasRemark } = folded;
  return html`
    <details class="folded" .open=${live(isOpen)} @toggle=${followToggle(form, title)}>
      <summary @click=${(event: Event) => hasError && event.preventDefault()}>
        <span>
          ${title} ${hasRemark && !isOpen ? html`<small class="error">Has an unknown name</small>` : ""}
          <small class="held">${isOpen ? "" : summary}</small>
        </span>
        ${chevron}
      </summary>
      <div class="stack">${fieldGrid(form, fields)}${more}</div>
    </details>`;
}

export const mainButton = (words: string, action: () => void): TemplateResult =>
  html`<button class="roll" part="button" @click=${() => action()}>${words}</button>`;

/** Stays at the foot of the window, however long the form above it is. */
export const saveBar = (messages: unknown, status: Status | undefined, buttons: unknown): TemplateResult => html`
  <div class="save-bar">
    ${messages}
    <div class="row">
      ${buttons}
      <b class="points ${status?.isWrong ? "error" : ""}" role="status">${status?.words}</b>
    </div>
  </div>`;
