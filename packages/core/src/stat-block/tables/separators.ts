import { mask } from "../../reading/brackets.ts";
import { LONGEST_ROW, type Reading } from "../reading.ts";
import { readHeader } from "./headings.ts";

const SEPARATORS = [",", ";"];

/** Separators inside quotes or brackets stay. */
function separatedByTabs(line: string, separator: string): string {
  const outside = mask(line).replace(/"[^"]*"/g, (quoted) => "~".repeat(quoted.length));
  return line.replaceAll(separator, (_, index: number) => (outside[index] === separator ? "\t" : separator));
}

/** A header, or a row in which a skill's name and its figures each fill a cell. */
function startsFile(row: string, { spellsSkill }: Reading): boolean {
  const cells = row.split("\t").map((cell) => cell.trim());
  if (cells.length < 2 || row.includes(":")) return false;
  if (!/\d/.test(row)) return Boolean(readHeader(row)?.includes("name"));
  const hasDigit = (cell: string): boolean => /\d/.test(cell);
  const holdsOnlyFigures = cells.filter(hasDigit).every((cell) => /^[+-]?[\d.,]+$/.test(cell));
  const isSkill = (cell: string): boolean => !hasDigit(cell) && spellsSkill(cell.replace(/\(.*/, ""));
  return cells.length > 2 && holdsOnlyFigures && cells.some(isSkill);
}

/** Turns the commas or semicolons of a spreadsheet's file into tabs. */
export function withTabs(text: string, reading: Reading): string {
  let separator: string | undefined;
  return text.replace(/^.+$/gm, (line) => {
    if (line.length > LONGEST_ROW || line.includes("\t")) return line;
    if (!separator || !line.includes(separator) || /^\w+:/.test(line)) {
      separator = SEPARATORS.find((each) => startsFile(separatedByTabs(line, each), reading));
    }
    return separator ? separatedByTabs(line, separator) : line;
  });
}
