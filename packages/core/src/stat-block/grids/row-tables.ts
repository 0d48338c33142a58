// Tables with a row for each score, save or feat, of which one column is wanted.
import type { Reading } from "../reading.ts";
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
  const [first, ...figures] = cellsOf(lines[index + 1]);
  if (/\d|skill|rank|rnk/i.test(header) || !isFigureCaption(first) || !figures.some((cell) => /^[+-]?\d/.test(cell)))
    return;
  const headings = cellsOf(header);
  const [finalAt] = FINAL.map((pattern) => headings.findIndex((each) => pattern.test(each))).filter((at) => at >= 0);
  if (finalAt === undefined) return;
  lines[index] = "";
  const isAligned = header.includes("\t") && finalAt > 0;
  rewriteRows(lines, index + 1, (all) => {
    const [caption = ""] = all;
    if (!isFigureCaption(caption)) return undefined;
    // Among spaces an empty cell leaves no trace, so the figure must have as many after it as its heading has.
    const cells = isAligned ? all : all.filter((cell, at) => at === 0 || !/^[=+]?$/.test(cell));
    const lacksCorner = cells.length === headings.length + 1 && !/^(abilit|stat|attr|sav|name)/i.test(header);
    const at = isAligned && !lacksCorner ? finalAt : finalAt + cells.length - headings.length;
    const fits = isAligned || lacksCorner || (cells.length === headings.length && finalAt > 0);
    return labelled(caption, fits ? (cells[at] ?? "") : all.slice(1).join(" "));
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

export function flattenRowTables(text: string, _: Reading): string {
  const lines = text.split("\n");
  for (const index of lines.keys()) {
    for (const read of [readFinalFigures, readFeatNames]) {
      if (cellsOf(lines[index]).length > 1) read(lines, index);
    }
  }
  return lines.join("\n");
}
