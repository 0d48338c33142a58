import { count } from "@skillwright/core/internal";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Bench } from "../bench.ts";

function stateView({ problems, editor, shelf }: Bench): TemplateResult {
  const [first] = problems;
  return html`
    ${shelf.hasUnsaved ? html`<a class="error" href="#drafts">Not saved</a>` : nothing}
    ${first ? html`<button class="link error" @click=${() => editor.select(first)}>${count(problems.length, "mistake")}</button>` : html`<small>No mistakes</small>`}`;
}

// A disabled button would drop the keyboard's place at the end of the history.
export const historyBar = (bench: Bench): TemplateResult => html`
  <div id="history">
    <button id="undo" aria-disabled=${!bench.editor.canUndo} @click=${() => bench.editor.undo()}>Undo</button>
    <button id="redo" aria-disabled=${!bench.editor.canRedo} @click=${() => bench.editor.redo()}>Redo</button>
    <span role="status">${stateView(bench)}</span>
  </div>`;
