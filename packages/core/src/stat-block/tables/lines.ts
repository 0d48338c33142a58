// Puts each figure of a table in its column.
import { oneLine } from "../../reading/pieces.ts";
import { type Term, withEquals } from "../skills/terms.ts";
import type { Table } from "./find-tables.ts";
import { type Column, type Header, holdsFigures } from "./headings.ts";
import { readCell } from "./read-cell.ts";
import { type Cell, countOf, type Row } from "./rows.ts";

export interface Figure extends Term {
  readonly text: string;
  /** Its column, counted from the skill's name. */
  readonly place: number;
}

/** One skill's row. */
export interface Line {
  readonly text: string;
  readonly name: string;
  readonly figures: readonly Figure[];
  readonly remarks: readonly string[];
  /** False where empty cells were lost, so that only its first and last figures are sure of their columns. */
  readonly isPlaced: boolean;
  /** One of its figures may be the ranks, and nothing shows which. */
  readonly hidesRanks?: boolean;
  /** A key ability stands between its two figures. */
  readonly isAroundKey: boolean;
}

const isName = ({ kind }: Cell): boolean => kind === "skill" || kind === "words";
const isValue = ({ kind }: Cell): boolean => kind === "figure" || kind === "empty";

/** Cuts a list before each start but the first. */
const cutAt = <T>(list: readonly T[], starts: readonly number[]): T[][] =>
  starts.map((start, index) => list.slice(index === 0 ? 0 : start, starts[index + 1]));

const indexesOf = <T>(list: readonly T[], fits: (item: T) => boolean): number[] =>
  list.flatMap((item, index) => (fits(item) ? [index] : []));

const namesAt = (header: Header): number[] => indexesOf(header, ({ column }) => column === "name");

/** Where the header has the skills' names, or would have. */
export const nameColumn = (header: Header): number => namesAt(header)[0] ?? 0;

/** A row may hold several skills side by side, each under its own copy of the headings. */
function splitSideBySide(row: Row, header: Header): [Row, Header][] {
  const names = namesAt(header);
  const starts = names.map((index) => index - nameColumn(header));
  const headers = names.length > 1 ? cutAt(header, starts) : [header];
  const skills = indexesOf(row.cells, ({ kind }) => kind === "skill");
  const cuts = row.isGrid && names.length > 1 ? starts : skills;
  if (cuts.length < 2 || (row.isGrid && names.length === 1)) return [[row, headers[0] ?? []]];
  return cutAt(row.cells, cuts).map((cells, index) => [{ ...row, cells }, headers[index] ?? headers[0] ?? []]);
}

/** An empty first cell looks like a table's left border, and is lost with it. */
function withFirstCell(row: Row, header: Header): Row {
  const isOneShort = row.cells[nameColumn(header) - 1]?.kind === "skill" && row.cells.length < header.length;
  return row.isGrid && isOneShort ? { ...row, cells: [{ kind: "empty", text: "" }, ...row.cells] } : row;
}

function standsUnder({ cells, isGrid }: Row, header: Header, nameAt: number): boolean {
  if (!isGrid || header.length === 0) return isGrid;
  const isFilled = cells.slice(header.length).some(({ kind }) => kind === "figure");
  const nameFits = nameAt === nameColumn(header);
  const signsFit = cells.every(({ text }, index) => text !== "=" || header[index]?.column === "sign");
  return !isFilled && nameFits && signsFit;
}

/** The columns that hold figures, in order. With no header, there are as many as the longest row has. */
function figureColumns(row: Row, header: Header, mostValues: number): number[] {
  if (header.length === 0) return Array.from({ length: mostValues }, (_, index) => index + 1);
  const columns = indexesOf(header, ({ column }) => holdsFigures(column));
  const hasKeyColumn = header.some(({ column }) => column === "key");
  const namesKey = row.cells.some(({ text }) => /^[a-z]{3}$/i.test(text));
  if (hasKeyColumn || !namesKey || columns.length <= row.cells.filter(isValue).length) return columns;
  // "Ability" heads the key ability's name.
  const keyAt = header.findIndex(({ column }) => column === "ability");
  return columns.filter((index) => index !== keyAt);
}

interface Placing {
  /** Each cell's index in the header, or NaN for none. */
  readonly indexes: readonly number[];
  /** What each cell holds, where that is sure. */
  readonly columns: readonly (Column | undefined)[];
  readonly isPlaced: boolean;
}

/** A cell's column follows from its place in a grid, or else from the order of the figures. */
function place(row: Row, header: Header, nameAt: number, mostValues: number): Placing {
  const under = (indexes: readonly number[]): Placing["columns"] => indexes.map((index) => header[index]?.column);
  if (standsUnder(row, header, nameAt)) {
    const indexes = row.cells.map((_, index) => (header.length > 0 ? index : index - nameAt));
    return { indexes, columns: under(indexes), isPlaced: true };
  }
  const values = row.cells.filter(isValue);
  const all = figureColumns(row, header, mostValues);
  // Empty cells are taken to be lost from the middle.
  const used = values.map((_, index) => (index > 0 && index === values.length - 1 ? all.at(-1) : all[index]));
  const indexes = row.cells.map((cell) => used[values.indexOf(cell)] ?? Number.NaN);
  if (all.length === values.length) return { indexes, columns: under(indexes), isPlaced: true };
  // A total at either end is still there.
  const total = [0, -1].map((end) => header[all.at(end) ?? -1]?.column === "total" && values.at(end)).find(Boolean);
  return { indexes, columns: row.cells.map((cell) => (cell === total ? "total" : undefined)), isPlaced: false };
}

function nameIn(row: Row, header: Header): number {
  const [headed = -1] = row.isGrid ? namesAt(header) : [];
  const cell = row.cells[headed];
  const wanted = countOf(row, "skill") > 0 ? "skill" : "words";
  return cell && isName(cell) ? headed : row.cells.findIndex(({ kind }) => kind === wanted);
}

function toLine(row: Row, header: Header, mostValues: number): Line | undefined {
  const { cells } = row;
  const nameAt = nameIn(row, header);
  const hasFigures = countOf(row, "figure") > 0;
  if (nameAt < 0 && !hasFigures) return undefined;
  const { indexes, columns, isPlaced } = place(row, header, nameAt, mostValues);
  const figures: Figure[] = [];
  const remarks: string[] = [];
  let equalsAt = 0;
  for (const [index, cell] of cells.entries()) {
    if (cell.text === "=") equalsAt = figures.length;
    if (index === nameAt) continue;
    const read = readCell(cell, columns[index]);
    if (read.term) figures.push({ ...read.term, text: cell.text, place: Number(indexes[index]) - nameColumn(header) });
    remarks.push(...(read.remarks ?? []));
  }
  const [left, key, right] = cells.slice(nameAt + 1);
  return {
    text: oneLine(cells.map((cell) => cell.text || "-").join(" ")),
    name: cells[nameAt]?.text ?? "",
    figures: hasFigures ? withEquals(figures, equalsAt) : [],
    remarks,
    isPlaced,
    isAroundKey: figures.length === 2 && left?.kind === "figure" && key?.kind === "mark" && right?.kind === "figure",
  };
}

/** Where a table signs every part but the ranks, a row that lost its empty cells still shows which they are. */
function withRanksBySign(lines: readonly Line[]): readonly Line[] {
  const partsOf = ({ figures }: Line): Figure[] => figures.filter(({ role, value }) => role !== "total" && value !== 0);
  const unsignedIn = (line: Line): Figure[] => partsOf(line).filter(({ text }) => /^\d/.test(text));
  const showsRanks =
    lines.some((line) => partsOf(line).some(({ text }) => text.startsWith("+"))) &&
    lines.every((line) => unsignedIn(line).length < 2);
  return lines.map((line) => {
    const [ranks] = line.isPlaced ? [] : unsignedIn(line);
    if (!ranks) return line;
    if (!showsRanks || !line.figures.some(({ role }) => role === "total")) return { ...line, hidesRanks: true };
    return { ...line, figures: line.figures.map((each) => (each === ranks ? { ...each, role: "ranks" } : each)) };
  });
}

export function linesOf({ header = [], rows }: Table): readonly Line[] {
  const parts = rows.flatMap((row) => splitSideBySide(withFirstCell(row, header), header));
  const mostValues = parts.reduce((most, [{ cells }]) => Math.max(most, cells.filter(isValue).length), 0);
  const lines = parts.flatMap(([row, own]) => toLine(row, own, mostValues) ?? []);
  return header.some(({ column }) => column === "ranks") ? withRanksBySign(lines) : lines;
}
