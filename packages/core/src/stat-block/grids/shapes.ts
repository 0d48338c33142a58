// Grids that hold a table in an unusual place or direction.
import { matchSkills } from "../../reading/match-skills.ts";
import type { Reading } from "../reading.ts";
import { isIdentity } from "../sections/section.ts";
import { columnOf } from "../tables/headings.ts";
import { captionIn, cellsOf, GRID, type Rows, widthOf } from "./cells.ts";

const LONGEST_SIDEWAYS_TABLE = 4000;
const MOST_COLUMNS = 60;

const textOf = (rows: Rows): string => rows.map((cells) => (cells.some(Boolean) ? cells.join("\t") : "")).join("\n");

/** A spreadsheet may have its scores on the left and its skills on the right, with an empty column between. */
export function unstack(text: string, reading: Reading): string {
  const namesRow = (cell = ""): boolean =>
    /^\D{4}/.test(cell) && (captionIn(cell) !== undefined || reading.spellsSkill(cell));
  return text.replace(GRID, (grid) => {
    const rows = grid.split("\n").map(cellsOf);
    const width = Math.min(MOST_COLUMNS, widthOf(rows));
    const columns = Array.from({ length: width }, (_, column) => rows.map((cells) => cells[column] ?? ""));
    const isEmpty = (column: number): boolean => !columns[column]?.some(Boolean);
    const startsTable = (column: number): boolean =>
      (columns[column] ?? []).filter((cell) => namesRow(cell) || captionIn(cell)).length > 1;
    const starts = [...columns.keys()].filter((column) => startsTable(column) && isEmpty(column - 1));
    // A table's key abilities are no table of their own.
    const tables = starts.filter((column, index) => index === 0 || columns[column]?.some(namesRow));
    if (tables.length < 2) return grid;
    const cut = (start: number, index: number): string =>
      textOf(rows.map((cells) => cells.slice(index === 0 ? 0 : start, (tables[index + 1] ?? Infinity) - 1)));
    return tables.map(cut).join("\n\n");
  });
}

/** A table on its side has a column for each skill, score or save, and a row for each part. */
export function standUpright(text: string, reading: Reading): string {
  const isSkill = (name: string): boolean => matchSkills(name, reading.ruleset.rules).isKnown;
  const isName = (name = ""): boolean => captionIn(name) !== undefined || isSkill(name);
  return text.replace(GRID, (grid) => {
    if (grid.length > LONGEST_SIDEWAYS_TABLE) return grid;
    const [top = [], ...rows] = grid.split("\n").map(cellsOf);
    const isOfParts =
      rows.length > 0 &&
      rows.every(([heading = ""]) => (columnOf(heading) || /^base$/i.test(heading)) && !isIdentity(captionIn(heading)));
    if (!isOfParts || top.filter(isName).length < 2) return grid;
    // An empty corner is lost with the table's border.
    const names = widthOf(rows) > top.length ? top : top.slice(1);
    if (widthOf(rows) > names.length + 1) return grid;
    const corner = names.some(isSkill) ? "Skill" : "";
    return textOf([corner, ...names].map((name, column) => [name, ...rows.map((cells) => cells[column] ?? "")]));
  });
}
