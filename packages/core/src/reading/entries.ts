import { splitOutside } from "./brackets.ts";
import { isCondition, type Piece, splitIntoPieces, textOf } from "./pieces.ts";

/** One item of a list: a name, and what is said of it. */
export interface Entry {
  readonly text: string;
  readonly name: string;
  /** The first figure and all that follows it. Empty where there is none. */
  readonly tail: readonly Piece[];
  /** What parts it from the entry before: punctuation, a line's end, or nothing. */
  readonly before: string;
}

/** Whether some words are exactly a name that the list may hold. */
export type IsName = (words: string) => boolean;

const MOST_WORDS_IN_A_NAME = 4;

/** Words that say which part of a total a figure is. */
export const PART_NAME =
  /^(total|ranks?|str|dex|con|int|wis|cha|ability|stat|mod|misc|racial|race|synergy|syn|size|speed|armou?r|acp|feats?|items?|magic|competence|bonus|cc)$/i;

const isJoiner = ({ kind, text }: Piece): boolean => kind === "line" || /^(and|&|\/)$/i.test(text);

const startsTail = ({ kind, text }: Piece): boolean =>
  kind === "figure" || (kind === "aside" && /^.\s?(ranks?:? )?([+-] ?)?\d/i.test(text));

/** How many pieces from `start` on spell a name, or 0. A line may end within it. */
function nameLengthAt(pieces: readonly Piece[], start: number, isName: IsName): number {
  let words = "";
  let length = 0;
  for (const [offset, { kind, text }] of pieces.slice(start, start + MOST_WORDS_IN_A_NAME + 1).entries()) {
    if (offset > 0 && kind === "line") continue;
    if (kind !== "word") break;
    words += ` ${text}`;
    if (isName(words)) length = offset + 1;
  }
  return length;
}

/** Whether a few words from `start` on lead straight to a figure. */
function leadsToFigure(pieces: readonly Piece[], start: number): boolean {
  const ahead = pieces.slice(start, start + MOST_WORDS_IN_A_NAME + 2);
  return ahead.find(({ kind, text }) => kind !== "word" && kind !== "aside" && !/^[:.]$/.test(text))?.kind === "figure";
}

/** Whether a word starts an entry although no comma stands before it. */
function startsEntry(pieces: readonly Piece[], index: number, hasFigure: boolean, isName: IsName): boolean {
  const [piece, previous] = [pieces[index], pieces[index - 1]];
  if (piece?.kind !== "word" || !previous || isJoiner(piece)) return false;
  const startsLine = previous.kind === "line";
  const last = startsLine ? pieces[index - 2] : previous;
  if (!last || (last.kind === "word" && isCondition(last.text))) return false;
  if (!hasFigure && !startsLine && last.kind !== "aside") return false;
  if (nameLengthAt(pieces, index, isName) > 0) return true;
  if (!hasFigure || isCondition(piece.text) || PART_NAME.test(piece.text)) return false;
  if (last.kind === "word" && !isJoiner(last)) return false;
  return startsLine || leadsToFigure(pieces, index);
}

/** Whether a comma parts the ranks from the total of one entry, as in "Hide 4 ranks, +7 total". */
function partsFigures(pieces: readonly Piece[], index: number): boolean {
  const wordsOf = (from: number, to: number): string =>
    pieces.slice(Math.max(0, from), to).reduce((words, { text }) => `${words} ${text}`, "");
  const [before, after] = [wordsOf(index - 7, index).replace(/.*[;\n]/s, ""), wordsOf(index, index + 4)];
  const namesPart =
    [1, 2].some((step) => PART_NAME.test(pieces[index + step]?.text ?? "")) && /^ , (\S+ (: |= )?)?[+-]?\d/.test(after);
  return /^ , [+-]?[\d.]+ (ranks?|total)\b/i.test(after) || (namesPart && /\b(ranks?|total|mod|misc)\b/i.test(before));
}

function toEntry(text: string, group: readonly Piece[], before: string, isFigureFirst: boolean): Entry {
  const isContent = (piece: Piece): boolean => !isJoiner(piece);
  const pieces = group.slice(group.findIndex(isContent), group.findLastIndex(isContent) + 1);
  const whole = { text: textOf(text, pieces), before };
  if (isFigureFirst && pieces[0]?.kind === "figure") {
    const nameEnd = pieces.findLastIndex((piece) => !startsTail(piece)) + 1;
    return { ...whole, name: textOf(text, pieces.slice(1, nameEnd)), tail: pieces.filter(startsTail) };
  }
  const partName = pieces.filter(startsTail).length > 1 ? /^(ranks?|total)$/i : /^ranks?$/i;
  const found = pieces.findIndex((piece) => startsTail(piece) || partName.test(piece.text));
  const nameLength = found < 0 ? pieces.length : found;
  const tail = pieces.slice(nameLength).filter(({ kind }) => kind !== "line");
  return { ...whole, name: textOf(text, pieces.slice(0, nameLength)), tail };
}

/** Splits a list such as "Hide +4, Spot +2 and Swim -1", or "+4 Hide, +2 Spot". Only separators are left out. */
export function splitIntoEntries(text: string, isName: IsName): Entry[] {
  const pieces = splitIntoPieces(text.trim());
  const endsWithName = pieces.findLast(({ kind }) => kind === "figure" || kind === "word")?.kind === "word";
  const isFigureFirst = pieces[0]?.kind === "figure" && endsWithName;
  const entries: Entry[] = [];
  let group: Piece[] = [];
  let before = "";
  let hasFigure = false;
  let nameEnd = 0;
  const close = (separator: string): void => {
    const entry = toEntry(text.trim(), group, before, isFigureFirst);
    if (entry.text) entries.push(entry);
    [group, before, hasFigure] = [[], separator, false];
  };
  for (const [index, piece] of pieces.entries()) {
    // As in "Dis. Device +2".
    const shortensWord = piece.text === "." && !hasFigure && index > nameEnd && leadsToFigure(pieces, index + 1);
    const staysWithin = shortensWord || (piece.text === "," && !isFigureFirst && partsFigures(pieces, index));
    if (index >= nameEnd && !staysWithin) {
      if (piece.kind === "stop") {
        close(piece.text);
        continue;
      }
      const isNew = isFigureFirst ? piece.kind === "figure" : startsEntry(pieces, index, hasFigure, isName);
      if (isNew && group.some((each) => !isJoiner(each))) close(pieces[index - 1]?.kind === "line" ? "\n" : "");
      if (group.length < 2) nameEnd = index + nameLengthAt(pieces, index, isName);
    }
    group.push(piece);
    hasFigure ||= startsTail(piece);
  }
  close("");
  return entries;
}

/** "Hide/Move Silently +3/+2" is two entries, as is "Knowledge (arcana/history) +5/+3". Any other stays one. */
export function unpaired(entry: Entry): Entry[] {
  const { name, tail } = entry;
  const isSlashed =
    tail.length > 2 && tail.every(({ kind, text }, index) => (index % 2 ? text === "/" : kind === "figure"));
  if (!isSlashed) return [entry];
  const figures = tail.filter(({ kind }) => kind === "figure");
  const [, family, fields] = /^([^(/]+)\(([^()]*\/[^()]*)\)$/.exec(name) ?? [];
  const names =
    fields?.split("/").map((field) => `${family}(${field})`) ??
    splitOutside(name, /\/|&| and /g).map(([each]) => each.trim());
  if (names.length !== figures.length) return [entry];
  return figures.map((figure, index) => ({
    ...entry,
    name: names[index] ?? "",
    tail: [figure],
    before: index ? "," : entry.before,
  }));
}
