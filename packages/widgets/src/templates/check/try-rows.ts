// Characters trying a check, a row each. Needs `tryStyles`.
import type { HelpfulChange } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { possessive } from "../../base/format.ts";
import { inTurn, opening } from "../../views/form/reader.ts";
import { type Asked, HELP_PANEL, HELP_TITLE } from "../../views/help/trying.ts";
import { sharedAssumptions } from "../../views/rolls/assumptions.ts";
import type { PartyRoll, Take, TryRow } from "../../views/rolls/party-roll.ts";
import type { Refusal } from "../../views/rolls/refusals.ts";
import { rowHelpPanel, rowPanel, tryingInRow } from "../../views/rolls/steps.ts";
import { assumptionsNote, dieFace, verdictClass } from "../parts/answer.ts";
import { rollButton } from "../parts/buttons.ts";
import { disclosure } from "../parts/card.ts";
import { switchedOnNote } from "../parts/chip-row.ts";
import { followToggle, type LiveForm, type RowActions } from "../parts/live.ts";
import { linesTable, notesList } from "./breakdown.ts";
import { dieBox } from "./dice-row.ts";
import { helpOnceLoaded, tryingNote } from "./help-panel.ts";

type LiveRows = LiveForm & RowActions;

/** A sheet's rows are one character's many skills. Each shows only Roll until it is opened. */
interface AsSheet {
  notesOf(row: TryRow): readonly string[];
}

function takeButton(form: LiveRows, roll: PartyRoll, row: TryRow, { number, isSure }: Take): TemplateResult {
  return html`
    <button part="button" class=${isSure ? "sure" : ""} aria-label="Take ${number} for ${row.label}${isSure ? ", which is sure to work" : ""}"
      @click=${() => form.throwFor(roll, row, number)}>Take ${number}</button>`;
}

function dieAndTakes(form: LiveRows, roll: PartyRoll, row: TryRow): unknown {
  const box = dieBox({
    name: "die",
    label: `Type the die for ${row.label}`,
    placeholder: "d20",
    text: row.dieText,
    isWrong: row.dieError !== undefined,
    type: (text) => form.typeDieFor(roll, row, text),
    finish: () => form.finishTypingFor(row),
  });
  return [row.takes.map((take) => takeButton(form, roll, row, take)), box];
}

function sources(form: LiveRows, { target }: PartyRoll, row: TryRow, sheet: AsSheet | undefined): unknown {
  const { bonus, dc, otherDc, opponent, notes, against } = row.shown.attempt;
  const own = linesTable(form, "Bonus", bonus);
  if (target === "hidden") return [own, sheet && notesList(form, sheet.notesOf(row))];
  return [
    own,
    [dc, otherDc].map((each) => each && linesTable(form, "DC", each, { isPlain: true })),
    opponent && linesTable(form, `${possessive(against ?? "The opponent")} bonus`, opponent),
    notesList(form, notes),
  ];
}

const rowHelp = (form: LiveRows, asked: Asked, tried?: HelpfulChange, title = HELP_TITLE): TemplateResult =>
  disclosure(form, {
    part: HELP_PANEL,
    name: rowHelpPanel(asked.who),
    title,
    content: () => helpOnceLoaded(form, { asked, tried, tryChange: (change) => form.show(tryingInRow(asked, change)) }),
  });

/** It opens, as a row does, where advice might let one of them try. */
function refusedRow(form: LiveRows, { names, reason, advisable }: Refusal): TemplateResult {
  const words = html`<b>${names}</b> <small>${form.inUnits(reason)}</small>`;
  if (advisable.length === 0) return html`<li part="row" class="refused">${words}</li>`;
  const panels = advisable.map(({ asked }) => rowPanel(asked.who));
  const isOpen = panels.some(form.isOpen);
  const toggle = ({ target }: { target: HTMLDetailsElement }): void =>
    form.show(inTurn(...panels.map((panel) => opening(panel, target.open))));
  const helps = (): unknown =>
    advisable.map(({ label, asked }) => rowHelp(form, asked, undefined, `What would help ${label}?`));
  return html`
    <li part="row" class="refused">
      <details ?open=${isOpen} @toggle=${toggle}>
        <summary>${words}</summary>
        ${isOpen ? html`<div class="panel">${helps()}</div>` : ""}
      </details>
    </li>`;
}

function tryRow(
  form: LiveRows,
  roll: PartyRoll,
  row: TryRow,
  shared: readonly string[],
  sheet?: AsSheet,
): TemplateResult {
  const { key, label, figure, face, words, dieError } = row;
  const { asked, attempt } = row.next;
  const panel = rowPanel(key);
  const isOpen = form.isOpen(panel);
  const canRoll = row.canRoll && !form.isLocked("die");
  const rollIt = rollButton(
    () => form.throwFor(roll, row, "roll"),
    "Roll",
    sheet ? `Roll ${label}` : `Roll for ${label}`,
  );
  const inPanel = sheet && canRoll ? html`<div class="dice">${dieAndTakes(form, roll, row)}</div>` : "";
  const assumptions = row.assumptions.filter((words) => !shared.includes(words));
  const notes = sheet
    ? ""
    : [tryingNote(row.shown.attempt), switchedOnNote(row.switchedOn), assumptionsNote(form, assumptions)];
  return html`
    <li part="row" class=${verdictClass(face?.success)}>
      <details ?open=${isOpen} @toggle=${followToggle(form, panel)}>
        <summary>
          <b>${label}</b> <strong>${figure}</strong>
          <span class="told">${face ? dieFace(face) : ""}<span aria-live="polite"><small class=${dieError ? "error" : ""}>${dieError ?? form.inUnits(words)}</small>${notes}</span></span>
        </summary>
        ${isOpen ? html`<div class="panel">${inPanel}${asked ? rowHelp(form, asked, attempt.tried) : ""}${sources(form, roll, row, sheet)}</div>` : ""}
      </details>
      ${canRoll ? html`<div class="dice">${sheet ? "" : dieAndTakes(form, roll, row)}${rollIt}</div>` : ""}
    </li>`;
}

export function tryRows(form: LiveRows, roll: PartyRoll, sheet?: AsSheet): TemplateResult {
  const buttons = sheet ? 1 : 2 + Math.max(0, ...roll.rows.map(({ takes }) => takes.length));
  const shared = sharedAssumptions(roll);
  const refusals = (sheet ? [] : roll.refusals).map((refusal) => refusedRow(form, refusal));
  return html`<ol class="tries of-${buttons}">${repeat(
    roll.rows,
    ({ key }) => key,
    (row) => tryRow(form, roll, row, shared, sheet),
  )}${refusals}</ol>${sheet ? "" : assumptionsNote(form, shared)}`;
}
