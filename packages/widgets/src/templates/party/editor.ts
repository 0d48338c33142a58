import { html, type TemplateResult } from "lit";
import { BUILT_PANEL, GRID_PANEL } from "../../views/editor/editing.ts";
import type { EditorView } from "../../views/editor/editor-view.ts";
import { plainButton } from "../parts/buttons.ts";
import { typedValue } from "../parts/controls.ts";
import { fieldGrid } from "../parts/fields.ts";
import { type FormActions, followToggle } from "../parts/live.ts";
import { bulletList, errorAlert } from "../parts/messages.ts";
import { preview } from "./preview.ts";
import { rankGrid } from "./rank-grid.ts";

export interface EditorActions extends FormActions {
  paste(text: string): void;
  save(): void;
  /** The two ways to save a character whose name is taken. */
  saveAs(name: string): void;
  saveOverNamesake(): void;
  cancel(): void;
}

type LiveEditor = EditorView & EditorActions;

function namesakeQuestion({ actor, editing, saveAs, saveOverNamesake }: LiveEditor, otherName: string): TemplateResult {
  return html`
    <div class="note stack question" part="notice" tabindex="-1">
      <p role="alert">There is already someone called ${actor.name}. ${editing.isNew ? "Is this the same character?" : ""}</p>
      <div class="row">
        ${editing.isNew ? plainButton(`Update ${actor.name}`, saveOverNamesake) : ""}
        ${plainButton(`Keep both, this as ${otherName}`, () => saveAs(otherName))}
      </div>
    </div>`;
}

/** The grid is long, and a character who has only totals seldom needs it. */
function gridOrItsButton(view: LiveEditor): unknown {
  const { actor, grid } = view;
  if (!grid) return "";
  if (actor.ranks || !actor.totals || view.isOpen(GRID_PANEL)) return rankGrid(view, grid);
  return html`<p class="rank-grid">${plainButton("Show the grid", () => view.setOpen(GRID_PANEL, true))}</p>`;
}

/** Needs `partyStyles` and `editorStyles`. */
export function editor(view: LiveEditor): TemplateResult {
  const { ruleset, fields, otherName } = view;
  const { pasted, problem } = view.editing;
  return html`
    <div class="stack">
      <div>
        <label for="paste">Paste a stat block, or fill in the fields below</label>
        <textarea id="paste" name="paste" part="input" rows="3" @input=${(event: Event) => view.paste(typedValue(event))}></textarea>
      </div>
      ${pasted ? preview(ruleset, pasted) : ""}
      ${fieldGrid(view, fields.main)}
      <details ?open=${view.isOpen(BUILT_PANEL)} @toggle=${followToggle(view, BUILT_PANEL)}>
        <summary>Build from ranks</summary>
        ${fieldGrid(view, fields.beforeRanks)}
        ${gridOrItsButton(view)}
        ${fieldGrid(view, fields.afterRanks)}
      </details>
      <div role="status">${bulletList(view.faults, "error")}</div>
      ${errorAlert(problem)}
      ${otherName ? namesakeQuestion(view, otherName) : ""}
      <div class="row">${plainButton("Save", view.save)}${plainButton("Cancel", view.cancel)}</div>
    </div>`;
}
