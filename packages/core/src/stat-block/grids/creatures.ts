// A table with a column for each creature.
import { mask } from "../../reading/brackets.ts";
import { collapseSpace } from "../cleaning/clean-text.ts";
import { ask, type Reading } from "../reading.ts";
import { SIZE_AND_TYPE } from "../sections/labels.ts";
import { captionIn, cellsOf, GRID, type Rows, widthOf } from "./cells.ts";

/** A row that gives twice what a creature has once. */
const SIDE_BY_SIDE = new RegExp(
  [
    String.raw`^\s?(abilities:?\s*)?str\s[\d-].*\sstr\s[\d-]`,
    String.raw`^skills:?\t[^\t\n,]*,[^\t\n]*\d\t\w`,
    String.raw`^\t[^\t\d\n]+\t[^\t\d\n]+\nskills:?\t`,
    String.raw`^hit dice.*\}\s+\d+d\d`,
    String.raw`^speed\s?:?\s+\d[^\t\n]*\t ?\d+ ft`,
    String.raw`^\s?(size/type:?\s)?${SIZE_AND_TYPE}( \{~*\})?\s+${SIZE_AND_TYPE}`,
  ].join("|"),
  "im",
);

/** A row of names or of sizes may lack the empty cell above the labels. */
function rowsOf(grid: string): Rows {
  const rows = grid.split("\n").map(cellsOf);
  const width = widthOf(rows);
  const lacksCorner = ([first = "", ...rest]: readonly string[]): boolean =>
    rest.length < width - 1 && first !== "" && !first.endsWith(":") && !captionIn(first);
  return rows.map((cells) => (lacksCorner(cells) ? ["", ...cells] : cells));
}

/** A party's sheet has a row for race or class, with a value for each member. */
const isParty = (rows: Rows): boolean =>
  rows.some(([label, ...cells]) => {
    const kind = captionIn(label);
    const values = cells.filter(Boolean);
    return (
      (kind === "race" || kind === "class") &&
      values.length > 1 &&
      values.every((cell) => /^\D{3}/.test(cell) && !captionIn(cell) && !cell.includes(":"))
    );
  }) &&
  rows.length > 2 &&
  rows.slice(1).every((cells) => cells.filter(Boolean).length !== 2);

const isSideBySide = (text: string): boolean => SIDE_BY_SIDE.test(mask(collapseSpace(text).replaceAll("\n\n", "\n")));

/** Asks which column to read, and gives it as labelled lines. */
function withColumn(rows: Rows, reading: Reading): string {
  const [top = []] = rows;
  const hasNames =
    (!top[0] || captionIn(top[0]) === "name") && !new RegExp(`^${SIZE_AND_TYPE}( \\(|$)`, "i").test(top[1] ?? "");
  const headings = top.map((cell, column) => (hasNames && column > 0 ? cell : ""));
  const choices = headings.slice(1).map((name, index) => ({ answer: index + 1, label: name || `Column ${index + 1}` }));
  const question = {
    id: "creature",
    prompt: "Which creature?",
    headings,
    rows: rows.slice(hasNames ? 1 : 0),
    choices,
    answer: 1,
  };
  const column = Number(ask(reading, question, "Creatures stand side by side: only the first was read."));
  // A cell that spans the columns holds for each.
  const valueIn = (cells: readonly string[]): string => cells[cells.length === 2 ? 1 : column] ?? "";
  const lines = question.rows.map((cells) => `${cells[0]}\t${valueIn(cells)}`.trim());
  return [...(hasNames ? [`Name: ${top[column]}`] : []), ...lines].join("\n");
}

/** Leaves one creature of those that stand side by side, or nothing if their cells cannot be told apart. */
export function chooseCreature(text: string, reading: Reading): string {
  for (const { 0: grid, index } of text.matchAll(GRID)) {
    const rows = rowsOf(grid);
    if (!isSideBySide(grid) && !isParty(rows)) continue;
    const isTidy = (rows[0]?.length ?? 0) > 2 && rows.every(([label = ""]) => !/[+-]\d|,$|\d$/.test(label));
    const rest = text.slice(index + grid.length);
    // Where cells have wrapped, the rows after the first wrap stand outside the grid.
    if (isTidy && !/^\n.+\n?.*\t/.test(rest)) return text.slice(0, index) + withColumn(rows, reading) + rest;
    break;
  }
  if (!isSideBySide(text)) return text;
  reading.warnings.add("Creatures stand side by side: paste one alone.");
  return "";
}
