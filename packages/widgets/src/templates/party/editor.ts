import { html, type TemplateResult } from "lit";
import type { EditorView } from "../../views/editor/editor-view.ts";
import { RANKS_FOLD } from "../../views/editor/folds.ts";
import { plainButton } from "../parts/buttons.ts";
import { typedValue } from "../parts/controls.ts";
import { fieldGrid } from "../parts/fields.ts";
import type { FormActions } from "../parts/live.ts";
import { bulletList, errorAlert } from "../parts/messages.ts";
import { editorTitle, fold, mainButton, saveBar } from "./editor-parts.ts";
import { preview } from "./preview.ts";
import { type Answering, question } from "./question.ts";
import { rankGrid } from "./rank-grid.ts";

export interface EditorActions extends FormActions {
  paste(text: string): void;
  readonly answer: Answering;
  /** Opens the folds of these fields, and goes to the first. */
  unfold(names: readonly string[]): void;
  save(): void;
  /** The two ways to save a character whose name is taken. */
  saveAs(name: string): void;
  saveOverNamesake(): void;
  cancel(): void;
}

type LiveEditor = EditorView & EditorActions;

function namesakeQuestion({ actor, editing, saveAs, saveOverNamesake }: LiveEditor, otherName: string): TemplateResult {
  const isNew = editing.purpose === "add";
  return html`
    <div class="note stack question" part="notice" tabindex="-1">
      <p role="alert">There is already someone called ${actor.name}. ${isNew ? "Is this the same character?" : ""}</p>
      <div class="row">
        ${isNew ? plainButton(`Update ${actor.name}`, saveOverNamesake) : ""}
        ${plainButton(`Keep both, this as ${otherName}`, () => saveAs(otherName))}
      </div>
    </div>`;
}

function pasteBox({ editing, paste }: LiveEditor): TemplateResult {
  const { problem } = editing.paste;
  return html`
    <div>
      <label for="paste">${editing.purpose === "edit" ? "Paste a new sheet, or a line that changed" : "Paste a sheet or a stat block"}</label>
      <textarea id="paste" name="paste" part="input" rows="3" spellcheck="false" aria-describedby="paste-note"
        placeholder="Or type a line: Hide +8, Listen +4" @input=${(event: Event) => paste(typedValue(event))}></textarea>
      <div id="paste-note" role="status">${problem ? html`<small class="error" part="error">${problem}</small>` : ""}</div>
    </div>`;
}

function titleOf({ editing: { purpose, mending, opened } }: LiveEditor): string {
  if (mending) return `Mending ${opened.actor.name ?? "a character"}`;
  return purpose === "edit" ? `Editing ${opened.actor.name}` : "A new character";
}

/** Needs `partyStyles` and `editorStyles`. */
export function editor(view: LiveEditor): TemplateResult {
  const { editing, grid, otherName } = view;
  const messages = [errorAlert(editing.problem), otherName ? namesakeQuestion(view, otherName) : ""];
  return html`
    <div class="stack editor">
      ${editorTitle(titleOf(view))}
      ${pasteBox(view)}
      ${fieldGrid(view, [view.nameField])}
      ${view.questions.map((asked) => question(view, asked, view.answer))}
      ${view.preview ? preview(view.preview, view.unfold) : ""}
      <div class="folds">
        ${view.folds.map((each) => fold(view, each, grid && each.title === RANKS_FOLD ? rankGrid(view, grid) : ""))}
      </div>
      <div class="faults" role="status">${bulletList(view.faults)}</div>
      ${saveBar(messages, view.status, [mainButton("Save", view.save), plainButton("Cancel", view.cancel)])}
    </div>`;
}
