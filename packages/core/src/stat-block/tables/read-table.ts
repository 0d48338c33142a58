import { oneLine } from "../../reading/pieces.ts";
import { namesFeature, readFeatures } from "../read-features.ts";
import { type Reading, warn } from "../reading.ts";
import { recordRemarks, recordSkill, skillKeysOf } from "../record.ts";
import { addsUp, chooseTotal, type Term, withEquals } from "../terms.ts";
import type { Table } from "./find-tables.ts";
import { type Column, columnOf, holdsFigures } from "./headings.ts";
import { readCell } from "./read-cell.ts";
import { type Cell, countOf, type Row } from "./rows.ts";

/** One skill's row, with each figure under its heading. */
interface Line {
  readonly text: string;
  readonly name: string;
  readonly terms: readonly Term[];
  readonly remarks: readonly string[];
}

const isName = ({ kind }: Cell): boolean => kind === "skill" || kind === "words";
const isValue = ({ kind }: Cell): boolean => kind === "figure" || kind === "empty";

/** Cuts a list before each start but the first. */
const cutAt = <T>(list: readonly T[], starts: readonly number[]): T[][] =>
  starts.map((start, index) => list.slice(index === 0 ? 0 : start, starts[index + 1]));

const indexesOf = <T>(list: readonly T[], fits: (item: T) => boolean): number[] =>
  list.flatMap((item, index) => (fits(item) ? [index] : []));

/** A row may hold several skills side by side, each under its own copy of the headings. */
function splitSideBySide(row: Row, header: readonly Column[]): [Row, readonly Column[]][] {
  const names = indexesOf(header, (column) => column === "name");
  const [first = 0] = names;
  const starts = names.map((index) => index - first);
  const headers = names.length > 1 ? cutAt(header, starts) : [header];
  const skills = indexesOf(row.cells, ({ kind }) => kind === "skill");
  const cuts = row.isGrid && names.length > 1 ? starts : skills;
  if (cuts.length < 2 || (row.isGrid && names.length === 1)) return [[row, headers[0] ?? []]];
  return cutAt(row.cells, cuts).map((cells, index) => [{ ...row, cells }, headers[index] ?? headers[0] ?? []]);
}

function standsUnder({ cells, isGrid }: Row, header: readonly Column[], nameAt: number): boolean {
  const isFilled = cells.slice(header.length).some(({ kind }) => kind !== "empty");
  const nameFits = header.includes("name")
    ? header[nameAt] === "name"
    : ["extra", "figure"].includes(header[nameAt] ?? "");
  const signsFit = cells.every(({ kind, text }, index) => kind !== "sign" || text !== "=" || header[index] === "sign");
  return isGrid && !isFilled && nameFits && signsFit;
}

/** The heading of each cell: by its place in a grid, or else by the order of the figures. */
function columnsOf(row: Row, header: readonly Column[], nameAt: number): (Column | undefined)[] {
  if (standsUnder(row, header, nameAt)) return row.cells.map((_, index) => header[index]);
  const values = row.cells.filter(isValue);
  const columns = header.filter(holdsFigures);
  // "Ability" may head the key ability's name.
  const keyAt = header.includes("key") ? -1 : columns.indexOf("ability");
  if (keyAt >= 0 && columns.length > values.length && row.cells.some(({ text }) => /^[a-z]{3}$/i.test(text))) {
    columns.splice(keyAt, 1);
  }
  if (columns.length === values.length) return row.cells.map((cell) => columns[values.indexOf(cell)]);
  // Where empty cells were lost, a total at either end is still there.
  const total = [0, -1].map((end) => columns.at(end) === "total" && values.at(end)).find(Boolean);
  return row.cells.map((cell) => (cell === total ? "total" : undefined));
}

/** An empty first cell looks like a table's left border, and is lost with it. */
function withFirstCell(row: Row, header: readonly Column[]): Row {
  const isOneShort = row.cells[header.indexOf("name") - 1]?.kind === "skill" && row.cells.length < header.length;
  return row.isGrid && isOneShort ? { ...row, cells: [{ kind: "empty", text: "" }, ...row.cells] } : row;
}

function toLine(row: Row, header: readonly Column[]): Line | undefined {
  const { cells } = row;
  const named = row.isGrid ? header.indexOf("name") : -1;
  const isNamed = cells[named] && isName(cells[named]);
  const nameAt = isNamed ? named : cells.findIndex(({ kind }) => kind === (countOf(row, "skill") ? "skill" : "words"));
  const text = oneLine(cells.map((cell) => cell.text || "-").join(" "));
  if (nameAt < 0 && countOf(row, "figure") === 0) return undefined;
  const columns = columnsOf(row, header, nameAt);
  const terms: Term[] = [];
  const remarks: string[] = [];
  let equalsAt = 0;
  for (const [index, cell] of cells.entries()) {
    if (cell.text === "=") equalsAt = terms.length;
    if (index === nameAt) continue;
    const read = readCell(cell, columns[index]);
    if (read.term) terms.push(read.term);
    remarks.push(...(read.remarks ?? []));
  }
  const hasFigures = countOf(row, "figure") > 0;
  return { text, name: cells[nameAt]?.text ?? "", terms: hasFigures ? withEquals(terms, equalsAt) : [], remarks };
}

/** Where no heading names the total, it is the figure at one place that the rest add up to in every row. */
function withTotals(lines: readonly Line[]): readonly Line[] {
  const ofSkills = lines.filter(({ name }) => columnOf(name) !== "total");
  const open = ofSkills.filter(({ terms }) => terms.length > 0 && !terms.some(({ role }) => role === "total"));
  const isLone = open.every(({ terms }) => terms.length === 1);
  const isEvidence = ({ terms }: Line): boolean => terms.length > 2 && terms.some(({ value }) => value !== 0);
  const hasParts = open.some(({ terms }) => terms.some(({ role }) => role === "ability"));
  if (!isLone && open.filter(isEvidence).length < (hasParts ? 1 : 2)) return lines;
  for (const place of [0, -1, 1, -2]) {
    const totalOf = ({ terms }: Line): Term | undefined => terms.filter(({ role }) => !role).at(place);
    const fits = (line: Line): boolean => {
      const total = totalOf(line);
      return total !== undefined && (isLone || addsUp(total, line.terms));
    };
    if (!open.every(fits)) continue;
    const totals = new Set(open.map(totalOf));
    // One figure all the way down, such as the most ranks allowed, may be their sum by chance.
    if (!isLone && !hasParts && new Set([...totals].map((total) => total?.value)).size === 1) continue;
    return lines.map((line) => ({
      ...line,
      terms: line.terms.map((term) => (totals.has(term) ? { ...term, role: "total" } : term)),
    }));
  }
  return lines;
}

export function readTable({ header = [], rows }: Table, reading: Reading): void {
  const lines = rows
    .flatMap((row) => splitSideBySide(withFirstCell(row, header), header))
    .flatMap((part) => toLine(...part) ?? []);
  const blank: string[] = [];
  for (const { text, name, terms, remarks } of withTotals(lines)) {
    if (terms.length === 0 && !/\d/.test(text)) {
      blank.push(name);
      continue;
    }
    const figures = chooseTotal(terms);
    if (namesFeature(name) && figures.total !== undefined && !figures.doubt) {
      readFeatures(`${name} ${figures.total}`, reading);
      continue;
    }
    const keys = skillKeysOf(name, !figures.doubt, reading);
    const kept = recordSkill(text, keys, figures, reading);
    if (kept !== undefined) warn(reading, text, `differs from the ${kept} that was kept`);
    recordRemarks(text, keys, remarks, reading);
  }
  if (blank.length > 0) reading.warnings.add(`No figure is given for ${blank.join(", ")}.`);
}
