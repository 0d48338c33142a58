// A spreadsheet's file, whose cells are parted by commas or semicolons.
import { mask } from "../../reading/brackets.ts";
import { LONGEST_ROW, type Reading } from "../reading.ts";
import { readHeader } from "../tables/headings.ts";
import { captionIn } from "./cells.ts";

const SEPARATORS = [",", ";"];

/** Separators inside quotes or brackets stay. */
function cellsBetween(line: string, separator: string): string[] {
  const outside = mask(line).replace(/"[^"]*"/g, (quoted) => "~".repeat(quoted.length));
  return line
    .replaceAll(separator, (_, index: number) => (outside[index] === separator ? "\t" : separator))
    .split("\t");
}

const unquoted = (cell: string): string =>
  cell.trim().replace(/^"(.*)"$/, (_, inside: string) => inside.replaceAll('""', '"').trim());

/** A header, or a row in which a skill's name and its figures each fill a cell. */
function showsFile(line: string, separator: string, { spellsSkill }: Reading): boolean {
  const cells = cellsBetween(line, separator).map(unquoted);
  const filled = cells.filter(Boolean);
  if (filled.length < 2 || line.includes(":")) return false;
  const isCaption = (cell: string): boolean => captionIn(cell) !== undefined;
  if (!/\d/.test(line)) {
    const isForm = !line.includes(`${separator} `) && filled.filter(isCaption).length > 1;
    return isForm || Boolean(readHeader(cells.join("\t"))?.some(({ column }) => column === "name"));
  }
  const holdsOnlyFigures = cells.every((cell) => !/\d/.test(cell) || /^[+-]?[\d.,]+$/.test(cell));
  const isSkill = (cell: string): boolean => !/\d/.test(cell) && spellsSkill(cell);
  // A wrapped list may have a line such as "+4,Spot".
  const isPair = isSkill(cells[0] ?? "") && !line.includes(`${separator} `);
  return holdsOnlyFigures && (cells.length > 2 ? cells.some(isSkill) : isPair);
}

/** Turns a file's separators into tabs. A list in the same paste has a space after each comma, or a label before it. */
export function withTabs(text: string, reading: Reading): string {
  const lines = text
    .split("\n")
    .map((line) => (line.includes("\t") ? line.split("\t").map(unquoted).join("\t") : line));
  const isPlain = (line: string): boolean => line.length <= LONGEST_ROW && !line.includes("\t");
  const separatorOf = (line: string): string | undefined =>
    SEPARATORS.find((each) => isPlain(line) && line.includes(each) && showsFile(line, each, reading));
  const start = lines.findIndex(separatorOf);
  const separator = separatorOf(lines[start] ?? "");
  if (!separator) return lines.join("\n");
  const isSpaced = lines[start]?.includes(`${separator} `);
  const toRow = (line: string, index: number): string => {
    const cells = isPlain(line) ? cellsBetween(line, separator) : [line];
    const isList =
      /^[\w ]+: ?\w/.test(line) ||
      (cells.slice(1).some((cell) => cell.startsWith(" ")) && !(isSpaced && index >= start));
    if (isList && !/[,;]$/.test(line)) return line;
    const row = cells.map(unquoted);
    return row.some(Boolean) ? row.join("\t") : "";
  };
  return lines.map(toRow).join("\n");
}
