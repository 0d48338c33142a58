import { mask } from "./brackets.ts";

/** The smallest part of a text that means something. An aside is a pair of brackets with all that they hold. */
export interface Piece {
  readonly kind: "figure" | "word" | "aside" | "stop" | "line" | "mark";
  readonly text: string;
  readonly start: number;
  readonly end: number;
}

const PATTERNS: Readonly<Record<Piece["kind"], string>> = {
  // The die of "d20+5" belongs to the figure, and alone it is a figure of 0.
  figure: String.raw`1?[dD]20(?!\d| ?[+-] ?\d)|(?:1?[dD]20 ?(?=[+-]))?(?:[+-] ?)?\d+(?:\.\d+| 1[/⁄]2)?`,
  word: String.raw`\p{L}[\p{L}\p{M}'’]*(?:-\p{L}[\p{L}\p{M}'’]*)*`,
  aside: String.raw`\{~*\}`,
  stop: String.raw`[,;]|\.(?=\s|$)`,
  line: String.raw`\n`,
  mark: String.raw`\S`,
};
const KINDS = Object.keys(PATTERNS) as Piece["kind"][];
const PIECE = new RegExp(KINDS.map((kind) => `(${PATTERNS[kind]})`).join("|"), "gu");

/** Every character but a space is in exactly one piece. The text must use "-" for every dash. */
export function splitIntoPieces(text: string): Piece[] {
  return Array.from(mask(text).matchAll(PIECE), (match) => {
    const start = match.index;
    const end = start + match[0].length;
    const kind = KINDS.find((_, group) => match[group + 1] !== undefined) ?? "mark";
    return { kind, text: text.slice(start, end), start, end };
  });
}

export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** The stretch of `text` from the first of its pieces to the last. */
export const textOf = (text: string, pieces: readonly Piece[]): string =>
  oneLine(text.slice(pieces[0]?.start ?? 0, pieces.at(-1)?.end ?? 0));

export const insideOf = ({ text }: Piece): string => text.slice(1, -1).trim();

export function numberOf({ text }: Piece): number {
  const digits = text
    .replace(/^1?d20/i, "")
    .replace(/ 1[/⁄]2$/, ".5")
    .replaceAll(" ", "");
  // Adding 0 turns −0 into 0.
  return Number(digits) + 0;
}

export const isSigned = ({ text }: Piece): boolean => /[+-]|d20/i.test(text);

/** "Hide - 5" may hold a minus, or only a dash. */
export const hasLooseDash = ({ text }: Piece): boolean => text.startsWith("- ");

/** Whether some words open a condition, as in "when raging". */
export const isCondition = (words: string): boolean =>
  /^(in|on|at|to|for|from|if|or|vs|versus|against|when|while|with|without|during|only)\b/i.test(words);
