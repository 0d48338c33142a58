import { mask } from "../../reading/brackets.ts";
import { ABILITIES } from "../../reading/match-name.ts";
import { matchSkills } from "../../reading/match-skills.ts";
import { oneLine, type Piece, splitIntoPieces } from "../../reading/pieces.ts";
import { LONGEST_ROW, type Reading } from "../reading.ts";
import { startsWithLabel } from "../sections/labels.ts";

export interface Cell {
  /** An empty cell is blank, or holds a lone dash. A mark is a tick, a key ability or the like. */
  readonly kind: "figure" | "empty" | "sign" | "mark" | "skill" | "words";
  readonly text: string;
}

export interface Row {
  readonly cells: readonly Cell[];
  /** Tabs part its cells, so that each stands under its heading. */
  readonly isGrid: boolean;
  /** It starts with the label of some other statistic, such as "Speed". */
  readonly isLabelled: boolean;
}

const FIGURE = /^(?:[a-z]{3}:? ?)?[([]?(?:1?d20 ?)?(?:[+=] ?)?(?:[+-] ?)?\d|^d20$/i;
const MARK = /^(\P{L}+|\p{L}|cc|cs|yes|no|on|off|true|false|none|n\/a|[([]x[)\]])$/iu;

export function toCell(printed: string, reading: Reading): Cell {
  // A spreadsheet may write half a rank with a comma.
  const text = oneLine(printed).replace(/^([+-]?\d+),([05]0?)$/, "$1.$2");
  if (/^-*$/.test(text)) return { kind: "empty", text };
  if (/^[=+]$/.test(text)) return { kind: "sign", text };
  const [letters = ""] = /^[a-z]{3}/i.exec(text) ?? [];
  if (FIGURE.test(text) && (!letters || ABILITIES.spelled(letters))) return { kind: "figure", text };
  if (MARK.test(text) || ABILITIES.meant(text)) return { kind: "mark", text };
  const isSkill = !/\d/.test(text) && matchSkills(text, reading.ruleset.rules).isKnown;
  return { kind: isSkill ? "skill" : "words", text };
}

/** Where only spaces part the cells, each figure is one, and so is each run of words. */
function splitAtSpaces(line: string): string[] {
  // In a sum, a plus that leads to no figure marks an empty cell. Elsewhere a dash that stands apart does.
  const text = /=| \+ /.test(line)
    ? line.replace(/ \+(?= \+ | \+$|$)/g, " + -\t")
    : line.replace(/(?<=^| )-+(?= [+-]?\d| -|$)/g, "-\t");
  const standsAlone = ({ kind, text }: Piece): boolean =>
    kind === "figure" ||
    /^([=+xyn-]|yes|no|cc|cs)$/i.test(text) ||
    (kind === "word" && Boolean(ABILITIES.spelled(text)));
  const starts: number[] = [];
  let previous: Piece | undefined;
  for (const piece of splitIntoPieces(text)) {
    const joins = previous && (piece.kind === "aside" || (!standsAlone(piece) && !standsAlone(previous)));
    if (!joins) starts.push(piece.start);
    if (piece.kind !== "aside" || !previous) previous = piece;
  }
  return starts.map((start, index) => text.slice(start, starts[index + 1]));
}

export function toRow(line: string, reading: Reading): Row {
  const isGrid = line.includes("\t");
  const isLabelled = startsWithLabel(mask(line.slice(0, LONGEST_ROW)));
  // A bracket that stays open, or a figure in brackets with no name before it, shows a list that was wrapped.
  if (line.length > LONGEST_ROW || (!isGrid && (/[()]/.test(mask(line)) || /^\([+-]\d/.test(line))))
    return { cells: [], isGrid, isLabelled };
  return {
    cells: (isGrid ? line.split("\t") : splitAtSpaces(line)).map((text) => toCell(text, reading)),
    isGrid,
    isLabelled,
  };
}

export const countOf = ({ cells }: Row, wanted: Cell["kind"]): number =>
  cells.filter(({ kind }) => kind === wanted).length;

/** Whether a row names a skill that the ruleset knows. Among spaces, other words make it a sentence or a list. */
export function isSkillRow(row: Row): boolean {
  const isList = countOf(row, "words") > 0 || row.cells.some(({ text }) => /^[,;/]|[,;]$/.test(text));
  return countOf(row, "skill") > 0 && (row.isGrid || !isList);
}

/** Whether a row could be that of a house rule's skill. */
export const isUnknownRow = (row: Row): boolean =>
  !row.isLabelled &&
  countOf(row, "figure") > 0 &&
  (row.isGrid ? countOf(row, "words") > 0 : countOf(row, "words") === 1);
