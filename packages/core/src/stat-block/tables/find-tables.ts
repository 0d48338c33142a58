import type { Reading } from "../reading.ts";
import { startsWithLabel } from "../sections/labels.ts";
import { type Header, holdsFigures, readHeader } from "./headings.ts";
import { countOf, isSkillRow, isUnknownRow, type Row, toRow } from "./rows.ts";

export interface Table {
  readonly header: Header | undefined;
  readonly rows: readonly Row[];
}

const MOST_HEADER_LINES = 8;
const MOST_LINES_IN_A_ROW = 12;

/** A browser or a PDF may put each of a row's later cells on a line of its own. */
const REST_OF_A_ROW = /^(?:[=+]\t[\d.+\t-]*|[=+-]|[+-]?\d+(?:\.\d)?|str|dex|con|int|wis|cha)$/i;

/** The row that starts at a line, and the line after it. */
function rowAt(lines: readonly string[], start: number, reading: Reading): [row: Row, next: number] {
  let next = start + 1;
  while (next - start < MOST_LINES_IN_A_ROW && REST_OF_A_ROW.test(lines[next] ?? "")) next++;
  const isWhole = next === start + 1 || !/\p{L}{3}/u.test(lines[start] ?? "");
  if (isWhole) return [toRow(lines[start] ?? "", reading), start + 1];
  return [toRow(lines.slice(start, next).join("\t"), reading), next];
}

/** The header that ends above a row, and its first line. A heading may be wrapped over several lines. */
function headerAbove(lines: readonly string[], floor: number, end: number): [Header, start: number] | undefined {
  let best: [Header, number] | undefined;
  for (let start = end - 1; start >= Math.max(floor, end - MOST_HEADER_LINES); start--) {
    if ((/\d/.test(lines[start] ?? "") && !readHeader(lines[start] ?? "")) || (best && !lines[start])) break;
    const header = readHeader(lines.slice(start, end).filter(Boolean).join(" "));
    if (!header) continue;
    if (header.length > (best?.[0].length ?? 0)) best = [header, start];
    if (header.some(({ column }) => column === "name")) break;
  }
  return best;
}

/** A sheet's own words beside "Skill" say nothing to the reader, but let a person pick the total. */
function strangeHeaderAbove(lines: readonly string[], end: number, row: Row): [Header, start: number] | undefined {
  const headings = /^skills?\t\D+$/i.exec(lines[end - 1] ?? "")?.[0].split("\t");
  if (countOf(row, "figure") < 2 || headings?.length !== row.cells.length) return undefined;
  return [headings.map((text, index) => ({ text: text.trim(), column: index === 0 ? "name" : "figure" })), end - 1];
}

/** Only a table of skills has ranks, or calls its rows skills. */
const isOfSkills = (header: Header, firstLine = ""): boolean =>
  header.some(({ column }) => column === "ranks" || (holdsFigures(column) && /\bskill/i.test(firstLine)));

/** One figure to a skill is only an entry of a list. A wrapped list may start with the last line's figure, but not with two. */
function hasColumns(row: Row): boolean {
  const startsWithFigure = row.cells.find(({ kind }) => kind === "figure" || kind === "skill")?.kind === "figure";
  if ((row.isGrid || countOf(row, "empty") > 0) && startsWithFigure && countOf(row, "words") === 0) return true;
  const skillAt = row.cells.findIndex(({ kind }) => kind === "skill");
  const beforeSkill = row.cells.slice(0, Math.max(0, skillAt));
  if (!row.isLabelled && countOf({ ...row, cells: beforeSkill }, "figure") > 1) return true;
  const dashes = row.cells.filter(({ kind, text }) => kind === "empty" && text !== "");
  if (dashes.length > 1 && countOf(row, "figure") > 0 && countOf(row, "words") === 0) return true;
  const carriedOver = startsWithFigure ? 1 : 0;
  return countOf(row, "figure") - carriedOver > Math.max(1, countOf(row, "skill"));
}

function belongs(row: Row, { header, rows: [first] }: Table): boolean {
  // Under a row that starts with figures, a figure before a name is not the end of a wrapped entry.
  const startsAlike = [row, first].every((each) => each?.cells[0]?.kind === "figure");
  if (!header && !row.isGrid && !hasColumns(row) && !startsAlike) return false;
  if (isSkillRow(row)) return true;
  if (!isUnknownRow(row) || row.isGrid !== first?.isGrid) return false;
  return !row.isGrid || row.cells.length <= (header?.length ?? first.cells.length);
}

/** As in "Trained skills" or "Physical", between two rows. Any other label starts something else. */
const isSubheading = (line: string, { namesSkill }: Reading): boolean =>
  /^\t*[^\t\d:]{1,40}:?\t*$/.test(line) &&
  (/ skills:?\s*$/i.test(line) || !(namesSkill.test(line) || startsWithLabel(line) || readHeader(line)));

/** The table that starts at a line, and the line after it. */
function tableAt(lines: readonly string[], start: number, header: Table["header"], reading: Reading): [Table, number] {
  const [first, second] = rowAt(lines, start, reading);
  const rows = [first];
  const table = { header, rows };
  // Unless every row has a blank line after it, only a known skill carries the table on past one.
  const isDoubleSpaced = !lines[second] && !lines[start - 1];
  let next = second;
  while (next < lines.length) {
    const afterBlank = !lines[next];
    const skips = afterBlank || isSubheading(lines[next] ?? "", reading);
    const [row, end] = rowAt(lines, skips ? next + 1 : next, reading);
    if (!belongs(row, table) || (skips && !(afterBlank && isDoubleSpaced) && !isSkillRow(row))) break;
    rows.push(row);
    next = end;
  }
  return [table, next];
}

/** Under a header of skills any row starts a table. Elsewhere it takes a skill's name in full. */
function startsTable(row: Row, header: Table["header"], reading: Reading): boolean {
  const isInFull = row.cells.some(({ kind, text }) => kind === "skill" && reading.namesSkill.test(text));
  return isInFull && isSkillRow(row) && (header ? countOf(row, "figure") > 0 : hasColumns(row));
}

/** Splits a text into its tables of skills and the stretches between them. */
export function splitAtTables(text: string, reading: Reading): (string | Table)[] {
  const lines = text.split("\n");
  const blocks: (string | Table)[] = [];
  let done = 0;
  for (let index = 0; index < lines.length; index++) {
    const [row] = rowAt(lines, index, reading);
    if (!isUnknownRow(row) && !(isSkillRow(row) && (row.isGrid || countOf(row, "figure") > 0))) continue;
    const [header, start = index] = headerAbove(lines, done, index) ?? strangeHeaderAbove(lines, index, row) ?? [];
    if (!isOfSkills(header ?? [], lines[start]) && !startsTable(row, header, reading)) continue;
    const [table, next] = tableAt(lines, index, header, reading);
    blocks.push(lines.slice(done, start).join("\n"), table);
    [done, index] = [next, next - 1];
  }
  return [...blocks, lines.slice(done).join("\n")];
}
