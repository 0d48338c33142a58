import { css, html, nothing, type TemplateResult } from "lit";
import { namesOf } from "../../views/form/field.ts";
import { switchedOn } from "../../views/people/chip.ts";
import { type Cell, type CellRow, type Cells, shownMembers } from "../../views/table/cells.ts";
import type { TableView } from "../../views/table/table-view.ts";
import { breakdownPanel, pickedBreakdown } from "../check/breakdown.ts";
import { checkDieBox, checkRollButton } from "../check/dice-row.ts";
import { notices } from "../check/notices.ts";
import { optionsPanel } from "../check/options-panel.ts";
import { rulePanel } from "../check/rule-panel.ts";
import { answer } from "../parts/answer.ts";
import { card } from "../parts/card.ts";
import { switchedOnNote } from "../parts/chip-row.ts";
import { fieldGrid } from "../parts/fields.ts";
import type { DiceActions, FormActions } from "../parts/live.ts";

export const tableStyles = css`
  .scroll { overflow-x: auto; }
  .scroll[tabindex] th[scope="row"] { min-width: 9em; }
  td { white-space: nowrap; }
  td small { white-space: normal; }
  .group th, .made small { font-weight: 700; }
  .group { background: var(--tint); }
  .indented th { padding-left: 1.2em; }
  tbody tr.made { background: color-mix(in srgb, var(--good) 22%, #0000); }
`;

const cell = (view: TableView, { words = "", note, why }: Cell): TemplateResult =>
  html`<td>${view.inUnits(words)}${note ? html`<small class=${words ? "assumed" : ""} title=${why ?? nothing}>${note}</small>` : ""}</td>`;

const tableRow = (view: TableView, { label, dc, cells, isMade }: CellRow, isIndented: boolean): TemplateResult => html`
  <tr class="${isMade ? "made" : ""} ${isIndented ? "indented" : ""}" part="row">
    <th scope="row">${view.inUnits(label.words ?? "")} ${label.note ? html`<small>${view.inUnits(label.note)}</small>` : ""}</th>
    <td><b>${dc}</b></td>
    ${cells.map((each) => cell(view, each))}
  </tr>`;

function table(view: TableView, { headings, groups }: Cells): TemplateResult {
  const bodies = groups.map(
    ({ name, rows }) => html`<tbody>
      ${name ? html`<tr class="group"><th scope="rowgroup" colspan=${headings.length}>${view.inUnits(name)}</th></tr>` : ""}
      ${rows.map((row) => tableRow(view, row, name !== undefined))}
    </tbody>`,
  );
  return html`
    <div class="scroll" tabindex=${shownMembers(view).length > 0 ? 0 : nothing}>
      <table part="table" aria-label=${view.title}>
        <thead><tr>${headings.map(({ words, note = "" }) => html`<th scope="col">${words}${switchedOnNote(note)}</th>`)}</tr></thead>
        ${bodies}
      </table>
    </div>`;
}

export function tableCard(view: TableView & FormActions & DiceActions): unknown {
  const { title, fields, skill, attempt, rows, sections } = view;
  const result = (): unknown => {
    const cells = view.cells();
    return html`
      ${answer(view, view.answer, { shownFields: namesOf(fields.onCard) })}
      ${cells ? table(view, cells) : ""}
      ${notices(view, shownMembers(view).length > 0)}`;
  };
  return card(
    view,
    {
      title,
      rulesetName: skill.rules.name,
      isWide: true,
      result,
      form: html`${fieldGrid(view, fields.onCard)}<div class="dice" part="dice">${checkRollButton(view)}${checkDieBox(view)}</div>`,
      panels: [
        rulePanel(
          view,
          sections.map(({ task }) => task),
        ),
        optionsPanel(view, fields),
        breakdownPanel(() => pickedBreakdown(view, attempt ? rows : [])),
      ],
    },
    {
      title,
      answer: answer(view, view.answer),
      roll: checkRollButton(view),
      note: switchedOnNote(switchedOn(skill.rules, view.owners)),
    },
  );
}
