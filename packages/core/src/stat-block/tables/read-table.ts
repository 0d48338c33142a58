import { oneLine, splitIntoPieces } from "../../reading/pieces.ts";
import { namesFeature, readFeatures } from "../read-features.ts";
import { sortTail } from "../read-tail.ts";
import { type Reading, warn } from "../reading.ts";
import { recordRemarks, recordSkill, skillKeysOf } from "../record.ts";
import { addsUp, chooseTotal, type Role, type Term, withEquals } from "../terms.ts";
import type { Table } from "./find-tables.ts";
import { type Column, holdsFigures } from "./headings.ts";
import { type Cell, countOf, type Row } from "./rows.ts";

/** One skill's row, with each figure under its heading. */
interface Line {
  readonly text: string;
  readonly name: string;
  readonly terms: readonly Term[];
  readonly remarks: readonly string[];
}

const ROLES: readonly Role[] = ["total", "ranks", "ability", "penalty", "part", "extra"];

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

/** A cell's one figure. Several in a part's cell add up, and in any other they leave it unread. */
function valueIn(terms: readonly Term[], role: Role | undefined): number {
  if (role === "part" || role === "penalty") return terms.reduce((sum, { value }) => sum + value, 0);
  const signed = terms.filter(({ isSigned }) => isSigned);
  const [term, ...others] = role === "ability" && signed.length > 0 ? signed : terms;
  return term && others.length === 0 ? term.value : Number.NaN;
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
    const column = columns[index];
    const role = ROLES.find((each) => each === column);
    if (cell.text === "=") equalsAt = terms.length;
    if (index === nameAt || column === "unrelated") continue;
    if (column && !holdsFigures(column)) {
      if (/[+-]\d/.test(cell.text) && column === "text") remarks.push(cell.text);
      else if (cell.kind === "figure" && column === "key") terms.push(termIn(cell, "ability", remarks));
    } else if (cell.kind === "figure") terms.push(termIn(cell, role, remarks));
    else if (cell.kind === "empty" && role && role !== "total" && role !== "extra") terms.push({ value: 0, role });
    else if (cell.kind === "words" && /\d/.test(cell.text)) remarks.push(cell.text);
  }
  const hasFigures = countOf(row, "figure") > 0;
  return { text, name: cells[nameAt]?.text ?? "", terms: hasFigures ? withEquals(terms, equalsAt) : [], remarks };
}

function termIn({ text }: Cell, role: Role | undefined, remarks: string[]): Term {
  const tail = sortTail(splitIntoPieces(text));
  const isWholeTotal = role === "total" || !role;
  if (tail.hasCondition && (isWholeTotal || role === "extra")) {
    remarks.push(text);
    return { value: role === "extra" ? 0 : Number.NaN, role };
  }
  if (isWholeTotal) remarks.push(...tail.remarks, ...(tail.terms.length > 0 ? tail.bracketed.map(() => "") : []));
  const isScore = role === "ability" || tail.terms.length === 0;
  const value = valueIn(isScore ? [...tail.terms, ...tail.bracketed] : tail.terms, role);
  return { value, role, isSigned: /[+-]/.test(text) };
}

/** Where no heading names the total, it is the figure at one place that the rest add up to in every row. */
function withTotals(lines: readonly Line[]): readonly Line[] {
  const open = lines.filter(({ terms }) => terms.length > 0 && !terms.some(({ role }) => role === "total"));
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
    return lines.map((line) => ({
      ...line,
      terms: line.terms.map((term) => (totals.has(term) ? { ...term, role: "total" } : term)),
    }));
  }
  return lines;
}

export function readTable({ header = [], rows }: Table, reading: Reading): void {
  const lines = rows.flatMap((row) => splitSideBySide(row, header)).flatMap((part) => toLine(...part) ?? []);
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
