// Grids that are no table of skills, rewritten as the labelled lines that the rest of the reader knows.
import { ABILITIES } from "../../reading/match-name.ts";
import { matchSkills } from "../../reading/match-skills.ts";
import { ANOTHER, type Reading, warn } from "../reading.ts";
import { columnOf, readHeader } from "./headings.ts";

const READ_CAPTION = /^(?:character )?(name|race|class|level|size|speed):?$/i;
const OTHER_CAPTION = /^(player|alignment|deity|experience|xp|next level|age|gender|sex|height|weight|eyes|hair):?$/i;
/** A table of weapons has a name, a size and a weight too. */
const OF_A_CHARACTER = /^(race|class|player|gender):?$/i;

/** A run of lines that each have cells. */
const GRID = /^[^\t\n]*\t.*(?:\n[^\t\n]*\t.*)*/gm;
const LONGEST_SIDEWAYS_TABLE = 4000;

const cellsOf = (line = ""): string[] => line.split("\t").map((cell) => cell.trim());

/** A form: captions in one row, and their values in the row below or, as on a printed sheet, above. */
function readForm(lines: string[], index: number, reading: Reading): void {
  const captions = cellsOf(lines[index]);
  const skillCount = captions.filter(reading.spellsSkill).length;
  const figureCount = skillCount + captions.filter((caption) => ABILITIES.meant(caption)).length;
  const wordCount = captions.filter((caption) => READ_CAPTION.test(caption) || OTHER_CAPTION.test(caption)).length;
  const isForm =
    Math.max(skillCount, figureCount - skillCount) > 1 || captions.some((each) => OF_A_CHARACTER.test(each));
  if (!isForm || /\d/.test(captions.join()) || 2 * (figureCount + wordCount) <= captions.length) return;
  const fits = (at: number): boolean =>
    Boolean(lines[at]?.includes("\t")) && Math.abs(cellsOf(lines[at]).length - captions.length) <= 1;
  const valuesAt = figureCount === 0 && fits(index - 1) ? index - 1 : index + 1;
  if (!fits(valuesAt)) return;

  const values = cellsOf(lines[valuesAt]);
  const labelled = captions.flatMap((caption, column) => {
    const label = READ_CAPTION.exec(caption)?.[1] ?? (ABILITIES.meant(caption) && caption);
    return label && values[column] ? [`${label}: ${values[column]}`] : [];
  });
  const skills = captions.flatMap((caption, column) =>
    reading.spellsSkill(caption) ? [`${caption} ${values[column] ?? ""}`] : [],
  );
  if (skills.length > 0) labelled.push(`Other skills: ${skills.join(", ")}`);
  if (skills.length > 0 && fits(index + 2)) warn(reading, lines[index + 2] ?? "", ANOTHER);
  lines[valuesAt] = "";
  lines[index] = labelled.join("\n");
}

/** Rewrites the rows under a header, for as long as `rewrite` gives something. */
function rewriteRows(lines: string[], start: number, rewrite: (cells: string[]) => string | undefined): void {
  for (let index = start; lines[index]?.includes("\t"); index++) {
    const line = rewrite(cellsOf(lines[index]));
    if (line === undefined) return;
    lines[index] = line;
  }
}

/** Of a table of abilities, only the final scores. */
function readScores(lines: string[], index: number): void {
  const headings = cellsOf(lines[index]);
  const [scoreAt] = [/^(total|final|current)( score)?$/i, /^(ability )?score$/i]
    .map((pattern) => headings.findIndex((heading) => pattern.test(heading)))
    .filter((column) => column > 0);
  if (scoreAt === undefined || headings.some((heading) => /skill|rank|rnk/i.test(heading))) return;
  if (ABILITIES.meant(cellsOf(lines[index + 1])[0] ?? "")) lines[index] = "";
  rewriteRows(lines, index + 1, (cells) => ABILITIES.meant(cells[0] ?? "") && `${cells[0]}: ${cells[scoreAt] ?? ""}`);
}

/** Of a table of feats and what they do, only the names. */
function readFeatNames(lines: string[], index: number): void {
  const headings = cellsOf(lines[index]);
  const isUnderLabel = /^feats:?$/i.test(lines[index - 1] || (lines[index - 2] ?? ""));
  const nameAt = headings.findIndex((each) => /^feats?( name)?$/i.test(each) || (isUnderLabel && /^name$/i.test(each)));
  const isHeader = headings.some((each) => /^(description|benefits?|effects?|notes?|source|level)$/i.test(each));
  if (nameAt < 0 || !isHeader || readHeader(lines[index] ?? "")?.includes("ranks")) return;
  lines[index] = "Feats:";
  rewriteRows(lines, index + 1, (cells) => cells[nameAt] ?? "");
}

/** A table on its side has a column for each skill, and a row for each part. This stands it upright. */
function upright(grid: string, reading: Reading): string {
  const [top = [], ...rows] = grid.split("\n").map(cellsOf);
  const isSkill = (name: string): boolean => matchSkills(name, reading.ruleset.rules).isKnown;
  const isOfParts = rows.length > 0 && rows.every(([heading = ""]) => columnOf(heading));
  if (!isOfParts || grid.length > LONGEST_SIDEWAYS_TABLE || top.filter(isSkill).length < 2) return grid;
  // An empty corner is lost with the table's border.
  const skills = isSkill(top[0] ?? "") ? top : top.slice(1);
  if (rows.some(({ length }) => length > skills.length + 1)) return grid;
  const columns = ["Skill", ...skills].map((name, column) => [name, ...rows.map((cells) => cells[column] ?? "")]);
  return columns.map((cells) => cells.join("\t")).join("\n");
}

export function flattenOtherGrids(text: string, reading: Reading): string {
  const lines = text.replace(GRID, (grid) => upright(grid, reading)).split("\n");
  for (const index of lines.keys()) {
    for (const read of [readForm, readScores, readFeatNames]) {
      if (lines[index]?.includes("\t")) read(lines, index, reading);
    }
  }
  return lines.join("\n");
}
