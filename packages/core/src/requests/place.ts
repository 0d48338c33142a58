// A figure of a request, and the words around it.
import { InputError } from "../engine/input-error.ts";
import type { Values } from "../engine/inputs.ts";
import { fitsRange, type Range } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import { readNumber } from "../text/read-number.ts";
import { isBare, isWord, type Token, tokenAfter } from "./tokens.ts";

export interface Place {
  readonly task: Task;
  readonly tokens: readonly Token[];
  /** The figure. */
  readonly token: Token;
  /** The inputs so far, with their defaults. */
  readonly values: Values;
}

export function numberIn({ figure }: Token, range: Range & { readonly unit?: string }): number | undefined {
  try {
    const value = readNumber("figure", figure?.text ?? "", range.unit);
    return fitsRange(value, range) ? value + 0 : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The given words that stand on one side of the figure, with only filler between. */
export function wordsOnSide({ tokens, token }: Place, words: ReadonlySet<string>, step: 1 | -1): Token[] {
  const found: Token[] = [];
  for (let index = token.index + step; ; index += step) {
    const next = tokens[index];
    const isNewClause = step > 0 && next?.startsClause;
    // In "+4 level 3" and "15 ft speed 20" the word is the next figure's.
    const isNamed =
      next && isBare(next) && !next.startsClause && (token.figure?.isSigned || !isWord(tokenAfter(tokens, next)));
    if (step > 0 && !isBare(token) && isNamed) return [];
    if (!next || next.figure || next.negation || isNewClause) return found;
    if (next.weight !== "empty" && words.has(next.stem)) found.push(next);
    else if (next.weight === "full") return found;
  }
}

export const wordsBeside = (place: Place, words: ReadonlySet<string>): Token[] => [
  ...wordsOnSide(place, words, -1),
  ...wordsOnSide(place, words, 1),
];

export function wordAfter({ tokens, token }: Place): Token | undefined {
  const next = tokens[token.index + 1];
  return next?.weight === "full" && !next.startsClause && !next.figure ? next : undefined;
}
