import type { Reading } from "../reading.ts";
import { type Column, holdsFigures, readHeader } from "./headings.ts";
import { countOf, isSkillRow, isUnknownRow, type Row, toRow } from "./rows.ts";

export interface Table {
  readonly header: readonly Column[] | undefined;
  readonly rows: readonly Row[];
}

const MOST_HEADER_LINES = 8;
const MOST_LINES_IN_A_ROW = 12;
/** A subheading or a remark may stand between rows that share a header. */
const LONGEST_INTERRUPTION = 3;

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
function headerAbove(lines: readonly string[], floor: number, end: number): [Column[], start: number] | undefined {
  let best: [Column[], number] | undefined;
  for (let start = end - 1; start >= Math.max(floor, end - MOST_HEADER_LINES); start--) {
    if (/\d/.test(lines[start] ?? "") || (best && !lines[start])) break;
    const header = readHeader(lines.slice(start, end).filter(Boolean).join(" "));
    if (!header) continue;
    if (header.length > (best?.[0].length ?? 0)) best = [header, start];
    if (header.includes("name")) break;
  }
  return best;
}

/** Only a table of skills has ranks, or calls its rows skills. */
const isOfSkills = (header: readonly Column[], firstLine = ""): boolean =>
  header.includes("ranks") || (/\bskill/i.test(firstLine) && header.some(holdsFigures));

function belongs(row: Row, first: Row): boolean {
  if (isSkillRow(row)) return true;
  if (!isUnknownRow(row) || row.isGrid !== first.isGrid) return false;
  if (row.isGrid) return row.cells.length === first.cells.length;
  return countOf(first, "figure") > 1 && countOf(row, "figure") > 1 && !row.cells.some(({ text }) => /:$/.test(text));
}

/** The rows from a line on, and the line after them. After a blank line, only a known skill carries on. */
function rowsFrom(lines: readonly string[], start: number, reading: Reading): [rows: Row[], next: number] {
  const [first, second] = rowAt(lines, start, reading);
  const rows = [first];
  let next = second;
  while (next < lines.length) {
    const afterBlank = !lines[next];
    const [row, end] = rowAt(lines, afterBlank ? next + 1 : next, reading);
    if (afterBlank ? !isSkillRow(row) : !belongs(row, first)) break;
    rows.push(row);
    next = end;
  }
  return [rows, next];
}

/** Splits a text into its tables of skills and the stretches between them. */
export function splitAtTables(text: string, reading: Reading): (string | Table)[] {
  const lines = text.split("\n");
  const blocks: (string | Table)[] = [];
  let done = 0;
  let lastHeader: Table["header"];
  for (let index = 0; index < lines.length; index++) {
    const [row] = rowAt(lines, index, reading);
    if (!isUnknownRow(row) && !(isSkillRow(row) && (row.isGrid || countOf(row, "figure") > 0))) continue;
    const [ownHeader, start = index] = headerAbove(lines, done, index) ?? [];
    const resumes = isSkillRow(row) && index - done <= LONGEST_INTERRUPTION && countOf(row, "figure") > 1;
    const header = ownHeader ?? (resumes ? lastHeader : undefined);
    // With no header, one figure to a skill is only a list.
    const startsTable = isSkillRow(row)
      ? header || countOf(row, "figure") > countOf(row, "skill")
      : ownHeader && isOfSkills(ownHeader, lines[start]);
    if (!startsTable) continue;
    const [rows, next] = rowsFrom(lines, index, reading);
    blocks.push(lines.slice(done, start).join("\n"), { header, rows });
    [done, index, lastHeader] = [next, next - 1, header];
  }
  return [...blocks, lines.slice(done).join("\n")];
}
