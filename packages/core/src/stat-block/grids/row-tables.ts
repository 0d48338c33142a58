// Tables with a row for each score, save or feat, of which one column is wanted.
import { isAbility, isAmong } from "../sections/section.ts";
import { captionIn, cellsOf, labelled } from "./cells.ts";

/** The headings of a final figure, the surest first. */
const FINAL = [/^(total|final|current)( \w+)?$/i, /^(ability )?(score|value)$/i];

/** Rewrites the rows under a header, for as long as `rewrite` gives something. */
function rewriteRows(lines: string[], start: number, rewrite: (cells: string[]) => string | undefined): void {
  for (let index = start; cellsOf(lines[index]).length > 1; index++) {
    const line = rewrite(cellsOf(lines[index]));
    if (line === undefined) return;
    lines[index] = line;
  }
}

const isFigureCaption = (cell: string | undefined): boolean => {
  const kind = captionIn(cell);
  return isAbility(kind) || isAmong(kind, "reflexSave", "grapple", "baseAttack", "speed", "initiative", "otherSave");
};

/** Of a table of scores or saves, only the final figures. */
function readFinalFigures(lines: string[], index: number): void {
  const header = lines[index] ?? "";
  const next = lines[index + 1] ?? "";
  if (/\d|skill|rank|rnk/i.test(header) || !isFigureCaption(cellsOf(next)[0]) || !/\d/.test(next)) return;
  const headings = cellsOf(header);
  const [finalAt] = FINAL.map((pattern) => headings.findIndex((each) => pattern.test(each))).filter((at) => at >= 0);
  if (finalAt === undefined) return;
  lines[index] = "";
  rewriteRows(lines, index + 1, (cells) => {
    const [caption = "", ...rest] = cells;
    if (!isFigureCaption(caption)) return undefined;
    // Among spaces an empty cell leaves no trace, so a row must have a figure for each heading.
    const lacksCorner = rest.length === headings.length && !/^(abilit|stat|attr|sav|name)/i.test(header);
    const isAligned = finalAt > 0 && (header.includes("\t") || cells.length === headings.length);
    if (lacksCorner) return labelled(caption, rest[finalAt] ?? "");
    return labelled(caption, isAligned ? (cells[finalAt] ?? "") : rest.join(" "));
  });
}

/** Of a table of feats and what they do, only the names. */
function readFeatNames(lines: string[], index: number): void {
  const headings = cellsOf(lines[index]);
  const isUnderLabel = /^feats:?$/i.test(lines[index - 1] || (lines[index - 2] ?? ""));
  const nameAt = headings.findIndex((each) => /^feats?( name)?$/i.test(each) || (isUnderLabel && /^name$/i.test(each)));
  const isHeader = headings.some((each) =>
    /^(description|benefits?|effects?|explanation|notes?|source|level)$/i.test(each),
  );
  if (nameAt < 0 || !isHeader || headings.some((each) => /^(skill|ranks?)$/i.test(each))) return;
  lines[index] = "Feats:";
  rewriteRows(lines, index + 1, (cells) => cells[nameAt] ?? "");
}

export function flattenRowTables(text: string): string {
  const lines = text.split("\n");
  for (const index of lines.keys()) {
    for (const read of [readFinalFigures, readFeatNames]) {
      if (cellsOf(lines[index]).length > 1) read(lines, index);
    }
  }
  return lines.join("\n");
}
