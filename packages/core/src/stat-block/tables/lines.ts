// Puts each figure of a table in its column.
import { oneLine } from "../../reading/pieces.ts";
import { type Term, withEquals } from "../skills/terms.ts";
import type { Table } from "./find-tables.ts";
import { type Header, holdsFigures } from "./headings.ts";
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
  const heading = header[nameAt]?.column;
  const nameFits = namesAt(header).length > 0 ? heading === "name" : heading === "extra" || heading === "figure";
  const signsFit = cells.every(({ text }, index) => text !== "=" || header[index]?.column === "sign");
  return !isFilled && nameFits && signsFit;
}

/** The headings that a row's values fall under, in order, where nothing else shows their places. */
function figureColumns(row: Row, header: Header, mostValues: number): number[] {
  if (header.length === 0) return Array.from({ length: mostValues }, (_, index) => index + 1);
  const columns = indexesOf(header, ({ column }) => holdsFigures(column));
  // "Ability" may head the key ability's name.
  const isKey =
    columns.length > row.cells.filter(isValue).length && row.cells.some(({ text }) => /^[a-z]{3}$/i.test(text));
  const keyAt = header.some(({ column }) => column === "key")
    ? -1
    : header.findIndex(({ column }) => column === "ability");
  return isKey ? columns.filter((index) => index !== keyAt) : columns;
}

/** The heading's index for each cell: by its place in a grid, or else by the order of the figures. */
function placesOf(row: Row, header: Header, nameAt: number, mostValues: number): [(number | undefined)[], boolean] {
  const shift = namesAt(header).length > 0 ? 0 : nameAt;
  if (standsUnder(row, header, nameAt)) return [row.cells.map((_, index) => (header[0] ? index : index - shift)), true];
  const values = row.cells.filter(isValue);
  const columns = figureColumns(row, header, mostValues);
  const placeOf = (index: number): number | undefined =>
    index === values.length - 1 && index > 0
      ? columns.at(-1)
      : (columns.slice(0, -1)[index] ?? (index === 0 ? columns[0] : undefined));
  const places = row.cells.map((cell) => (isValue(cell) ? placeOf(values.indexOf(cell)) : undefined));
  return [places, columns.length === values.length];
}

function toLine(row: Row, header: Header, mostValues: number): Line | undefined {
  const { cells } = row;
  const named = row.isGrid ? (namesAt(header)[0] ?? -1) : -1;
  const isNamed = cells[named] && isName(cells[named]);
  const nameAt = isNamed ? named : cells.findIndex(({ kind }) => kind === (countOf(row, "skill") ? "skill" : "words"));
  const hasFigures = countOf(row, "figure") > 0;
  if (nameAt < 0 && !hasFigures) return undefined;
  const [places, isPlaced] = placesOf(row, header, nameAt, mostValues);
  const values = cells.filter(isValue);
  const figures: Figure[] = [];
  const remarks: string[] = [];
  let equalsAt = 0;
  for (const [index, cell] of cells.entries()) {
    if (cell.text === "=") equalsAt = figures.length;
    if (index === nameAt) continue;
    const place = places[index];
    // Where empty cells were lost, a total at either end is still there.
    const isAtEnd = [0, -1].some(
      (end) => values.at(end) === cell && header[figureColumns(row, header, 0).at(end) ?? -1]?.column === "total",
    );
    const column = isPlaced ? header[place ?? -1]?.column : isAtEnd ? "total" : undefined;
    const read = readCell(cell, column);
    if (read.term) figures.push({ ...read.term, text: cell.text, place: (place ?? Number.NaN) - nameColumn(header) });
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

export function linesOf({ header = [], rows }: Table): Line[] {
  const parts = rows.flatMap((row) => splitSideBySide(withFirstCell(row, header), header));
  const mostValues = parts.reduce((most, [{ cells }]) => Math.max(most, cells.filter(isValue).length), 0);
  return parts.flatMap(([row, own]) => toLine(row, own, mostValues) ?? []);
}
