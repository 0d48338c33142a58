import { html, type TemplateResult } from "lit";
import type { Change, LevelChanges } from "../../views/editor/level-changes.ts";
import type { LevelView } from "../../views/editor/level-view.ts";
import { plainButton } from "../parts/buttons.ts";
import { fieldGrid } from "../parts/fields.ts";
import type { FormActions } from "../parts/live.ts";
import { bulletList, errorAlert, smallNotice } from "../parts/messages.ts";
import { editorTitle, fold, mainButton, saveBar } from "./editor-parts.ts";
import { rankGrid } from "./rank-grid.ts";

export interface LevelActions extends FormActions {
  review(): void;
  back(): void;
  save(): void;
  cancel(): void;
}

type LiveLevel = LevelView & LevelActions;

const changeRow = ({ label, from, to, why }: Change): TemplateResult => html`
  <tr>
    <th scope="row">${label} <small>${why}</small></th>
    <td>${from ? `${from} → ` : ""}<b>${to}</b></td>
  </tr>`;

const changeTable = (title: string, changes: readonly Change[]): unknown =>
  changes.length > 0
    ? html`<table class="gains"><caption>${title}</caption><tbody>${changes.map(changeRow)}</tbody></table>`
    : "";

function review(view: LiveLevel, { character, skills, warnings, notes }: LevelChanges): TemplateResult {
  const buttons = [mainButton("Save", view.save), plainButton("Back", view.back), plainButton("Cancel", view.cancel)];
  return html`
    ${warnings.length > 0 ? html`<div class="note" part="notice">${bulletList(warnings)}</div>` : ""}
    <div class="taken">${changeTable("Character", character)}${changeTable("Skill totals", skills)}</div>
    ${bulletList(notes)}
    ${saveBar(errorAlert(view.editing.problem), undefined, buttons)}`;
}

function spending(view: LiveLevel): TemplateResult {
  const { grid, obstacle } = view;
  const buttons = [mainButton("Review", view.review), plainButton("Cancel", view.cancel)];
  return html`
    ${fieldGrid(view, view.fields)}
    ${view.sum ? html`<p class="sum" role="status">${view.sum}</p>` : ""}
    ${errorAlert(view.fault)}
    ${view.fold ? html`<div class="folds">${fold(view, view.fold)}</div>` : ""}
    ${fieldGrid(view, view.ranksFields)}
    ${grid ? rankGrid(view, grid) : ""}
    ${saveBar(errorAlert(view.editing.problem && obstacle), grid?.points, buttons)}`;
}

/** Needs `partyStyles` and `editorStyles`. */
export const levelUp = (view: LiveLevel): TemplateResult =>
  html`
  <div class="stack editor">
    ${editorTitle(view.title)}
    ${smallNotice(view.overtaken)}
    ${view.changes ? review(view, view.changes) : spending(view)}
  </div>`;
