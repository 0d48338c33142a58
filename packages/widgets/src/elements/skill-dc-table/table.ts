import { check, InputError } from "@skillwright/core";
import { type DcRow, type DcSection, makesRow, numeral, percent, rowChance, sumText } from "@skillwright/core/internal";
import { html, nothing, type TemplateResult } from "lit";
import { memberNote } from "../../chips/check-chips.ts";
import type { Member } from "../../party/format.ts";
import { personalInputs } from "../../party/personal.ts";
import type { TableView } from "./table-view.ts";

/** What a hand-made table calls things. */
export interface TableWords {
  readonly heading: string;
  readonly made: string;
  readonly missed: string;
  tally(made: number, all: number): string;
  /** One more column, shown when there is a bonus. */
  readonly column?: { readonly heading: string; cell(row: DcRow): string };
}

export const shownMembers = ({ party, entries }: TableView): readonly Member[] =>
  entries.get("partyColumns")?.value === false ? [] : party.members;

function memberCell(row: DcRow, member: Member): TemplateResult {
  const { task } = row.attempt;
  try {
    const attempt = check(task, { ...personalInputs(member, task), ...row.inputs }, member.actor);
    if (attempt.blocked) return html`<td><small title=${attempt.blocked.reason}>Cannot</small></td>`;
    const { assumptions } = attempt;
    const assumed = assumptions.length > 0 ? html`<small class="assumed">if ${assumptions.join(", ")}</small>` : "";
    return html`<td>${percent(rowChance({ ...row, attempt }))}${assumed}</td>`;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return html`<td><small title=${error.message}>Unknown</small></td>`;
  }
}

function dcText({ isCertain, dc }: DcRow): string {
  if (isCertain) return "No roll";
  return dc === undefined ? "—" : numeral(dc);
}

/** Why a row cannot be tried, or how the roll fared on it. A row that is no check of the skill has a total of its own. */
function rowNote(view: TableView, row: DcRow, words: TableWords): string {
  const { attempt, rolledWith } = row;
  const die = view.result?.die;
  if (attempt.blocked) return attempt.blocked.reason;
  if (die === undefined) return rolledWith ?? "";
  const mark = makesRow(row, die) ? `✓ ${words.made}` : words.missed;
  const { total } = attempt.resolve({ die, opponentDie: 10 });
  return rolledWith || total !== view.result?.total ? `${rolledWith ?? "Here"}: ${sumText(die, total)}. ${mark}` : mark;
}

function tableRow(view: TableView, row: DcRow, words: TableWords, isIndented: boolean): TemplateResult {
  const { result, hasChances } = view;
  const isMade = result && !row.attempt.blocked && makesRow(row, result.die);
  const note = rowNote(view, row, words);
  const chance = row.attempt.blocked ? "—" : percent(rowChance(row));
  return html`
    <tr class="${isMade ? "made" : ""} ${isIndented ? "indented" : ""}" part="row">
      <th scope="row">${view.inUnits(row.label)} ${note ? html`<small>${view.inUnits(note)}</small>` : ""}</th>
      <td><b>${dcText(row)}</b></td>
      ${hasChances ? html`<td>${chance}</td>` : ""}
      ${hasChances && words.column ? html`<td>${view.inUnits(words.column.cell(row))}</td>` : ""}
      ${shownMembers(view).map((member) => memberCell(row, member))}
    </tr>`;
}

/** Rows that run through a list need their task's name over them, unless the table is made for that task. */
function section(
  view: TableView,
  { task, varied, rows }: DcSection,
  words: TableWords,
  columns: number,
): TemplateResult {
  const isNamed = (varied !== undefined || rows.length > 1) && (view.sections.length > 1 || !words.column);
  return html`<tbody>
    ${isNamed ? html`<tr class="group"><th scope="rowgroup" colspan=${columns}>${view.inUnits(task.name)}</th></tr>` : ""}
    ${rows.map((row) => tableRow(view, row, words, isNamed))}
  </tbody>`;
}

export function dcTableElement(view: TableView, words: TableWords): TemplateResult {
  const members = shownMembers(view);
  const ofBonus = view.hasChances ? ["Chance", ...(words.column ? [words.column.heading] : [])] : [];
  const headings = [
    words.heading,
    "DC",
    ...ofBonus,
    ...members.map((member) => [member.actor.name, memberNote(view, member)]),
  ];
  return html`
    <div class="scroll" tabindex=${members.length > 0 ? 0 : nothing}>
      <table part="table" aria-label="${view.skill.name} DCs">
        <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
        ${view.sections.map((each) => section(view, each, words, headings.length))}
      </table>
    </div>`;
}
