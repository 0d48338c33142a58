import { mask } from "../reading/brackets.ts";
import { collapseSpace } from "./clean-text.ts";
import { SIZE_AND_TYPE } from "./labels.ts";
import type { Reading } from "./reading.ts";

/** A row that gives twice what a creature has once. */
const SIDE_BY_SIDE = new RegExp(
  [
    String.raw`^\s?(abilities:?\s*)?str\s[\d-].*\sstr\s[\d-]`,
    String.raw`^skills:?\t[^\t\n,]*,[^\t\n]*\d\t\w`,
    String.raw`^\t[^\t\d\n]+\t[^\t\d\n]+\nskills:?\t`,
    String.raw`^hit dice.*\}\s+\d+d\d`,
    String.raw`^speed\s?:?\s+\d[^\t\n]*\t ?\d+ ft`,
    String.raw`^\s?${SIZE_AND_TYPE}( \{~*\})?\s+${SIZE_AND_TYPE}`,
  ].join("|"),
  "im",
);

/** Of a table of several creatures, the first one. Nothing, if its cells cannot be told apart. */
export function firstColumn(text: string, { warnings }: Reading): string {
  if (!SIDE_BY_SIDE.test(mask(collapseSpace(text).replaceAll("\n\n", "\n")))) return text;
  const rows = text.split("\n").map((line) => line.split("\t").map((cell) => cell.trim()));
  const isRow = (cells: string[]): boolean => cells.length > 1;
  const table = rows.slice(rows.findIndex(isRow), rows.findLastIndex(isRow) + 1);
  const width = table.reduce((most, { length }) => Math.max(most, length), 0);
  const isTidy = width > 2 && table.every((cells) => isRow(cells) && !/[+-]\d|,$|\d$/.test(cells[0] as string));
  warnings.add(`Creatures stand side by side: ${isTidy ? "only the first was read" : "paste one alone"}.`);
  if (!isTidy) return "";
  // A row of names may lack the empty cell above the labels.
  const kept = table.map((cells) => cells.slice(0, cells.length < width && !cells[0]?.endsWith(":") ? 1 : 2));
  return kept.map((cells) => cells.join(" ").trim()).join("\n");
}
