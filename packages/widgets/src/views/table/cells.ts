// The words in a table of DCs.
import { type DcRow, type DcSection, makesRow, numeral, percent, rowChance, sumText } from "@skillwright/core/internal";
import { type Member, nameOf } from "../../party/member.ts";
import { switchedOn } from "../people/chip.ts";
import { memberOwner } from "../people/owners.ts";
import { memberCheck } from "../rolls/member-check.ts";
import type { SectionsView } from "./sections.ts";
import type { TableWords } from "./table.ts";

export interface Cell {
  readonly words?: string;
  /** Set smaller, under the words or in their place. */
  readonly note?: string;
  /** Why there is no figure. */
  readonly why?: string | undefined;
}

export interface CellRow {
  readonly label: Cell;
  readonly dc: string;
  readonly cells: readonly Cell[];
  readonly isMade: boolean;
}

export interface Cells {
  readonly headings: readonly Cell[];
  readonly groups: readonly { readonly name: string | undefined; readonly rows: readonly CellRow[] }[];
}

export const shownMembers = ({ party, entries }: SectionsView): readonly Member[] =>
  entries.get("partyColumns")?.value === false ? [] : party.members;

function memberCell(row: DcRow, member: Member): Cell {
  const { attempt, error } = memberCheck({ task: row.attempt.task, inputs: row.inputs }, member);
  if (!attempt) return { note: "Unknown", why: error };
  if (attempt.blocked) return { note: "Cannot", why: attempt.blocked.reason };
  const { assumptions } = attempt;
  return {
    words: percent(rowChance({ ...row, attempt })),
    note: assumptions.length > 0 ? `if ${assumptions.join(", ")}` : "",
  };
}

function dcText({ isCertain, dc }: DcRow): string {
  if (isCertain) return "No roll";
  return dc === undefined ? "—" : numeral(dc);
}

/** Why a row cannot be tried, or how the roll fared on it. A row that is no check of the skill has a total of its own. */
function rowNote({ result }: SectionsView, row: DcRow, words: TableWords): string {
  const { attempt, rolledWith } = row;
  if (attempt.blocked) return attempt.blocked.reason;
  if (!result) return rolledWith ?? "";
  const { die } = result;
  const mark = makesRow(row, die) ? `✓ ${words.made}` : words.missed;
  const { total } = attempt.resolve({ die, opponentDie: 10 });
  return rolledWith || total !== result.total ? `${rolledWith ?? "Here"}: ${sumText(die, total)}. ${mark}` : mark;
}

function cellRow(view: SectionsView, row: DcRow, words: TableWords): CellRow {
  const { result, hasChances } = view;
  const { blocked } = row.attempt;
  const ofBonus = hasChances ? [blocked ? "—" : percent(rowChance(row)), words.column?.cell(row) ?? []].flat() : [];
  return {
    label: { words: row.label, note: rowNote(view, row, words) },
    dc: dcText(row),
    cells: [
      ...ofBonus.map((text) => ({ words: text })),
      ...shownMembers(view).map((member) => memberCell(row, member)),
    ],
    isMade: result !== undefined && !blocked && makesRow(row, result.die),
  };
}

export function cellsOf(view: SectionsView, words: TableWords): Cells {
  const { sections, hasChances, skill, context } = view;
  // Rows that run through a list need their task's name over them, unless the table is made for that task.
  const isNamed = ({ varied, rows }: DcSection): boolean =>
    (varied !== undefined || rows.length > 1) && (sections.length > 1 || !words.column);
  const ofBonus = hasChances ? ["Chance", words.column?.heading ?? []].flat() : [];
  const ofMembers = shownMembers(view).map((member) => ({
    words: nameOf(member),
    note: switchedOn(skill.rules, [memberOwner(context.stored, member)]),
  }));
  return {
    headings: [...[words.heading, "DC", ...ofBonus].map((text) => ({ words: text })), ...ofMembers],
    groups: sections.map((section) => ({
      name: isNamed(section) ? section.task.name : undefined,
      rows: section.rows.map((row) => cellRow(view, row, words)),
    })),
  };
}
