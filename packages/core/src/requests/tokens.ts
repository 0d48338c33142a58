import { isUnit } from "../text/read-number.ts";
import { tidy } from "../text/tidy.ts";
import type { Person } from "./person.ts";
import { ARTICLES, NEGATIONS, NUMBER_WORDS, PHRASES, SOMEONE_ELSES, stemOf, type Weight, weightOf } from "./words.ts";

export interface Figure {
  /** In a form that `readNumber` takes. */
  readonly text: string;
  readonly isSigned: boolean;
  readonly hasUnit: boolean;
}

/** A word or a figure of a request, or of a label. */
export interface Token {
  readonly index: number;
  readonly typed: string;
  /** In lower case, with no apostrophe. */
  readonly word: string;
  readonly stem: string;
  readonly weight: Weight;
  readonly figure?: Figure | undefined;
  /** It comes first, or after punctuation. */
  readonly startsClause: boolean;
  readonly isAloneInBrackets: boolean;
  /** The "no" or "without" that applies to it. */
  negation?: Token | undefined;
  /** A negation may or may not reach it, as with "rain" in "no heavy rain". */
  mayBeNegated: boolean;
  /** It stands for the name of someone at the table. */
  readonly person?: Person | undefined;
}

const NUMBER = String.raw`\d+(?:[.,]\d+)*(?: \d[/⁄]\d|[/⁄]\d+)?|\.\d+|\b(?:${[...NUMBER_WORDS.keys()].join("|")})\b`;
const PIECE = new RegExp(
  [
    String.raw`(?:${PHRASES.join("|")})\b`,
    String.raw`\d*d\d+`,
    String.raw`(?<sign>(?:[+-]|\bplus\b|\bminus\b) ?)?(?<digits>${NUMBER})(?:(?:st|nd|rd|th)\b)?`,
    String.raw`\p{L}[\p{L}\p{M}]*(?:'\p{L}+)?`,
    String.raw`(?![+=|])[\p{S}\p{N}%]`,
  ].join("|"),
  "giu",
);
const UNIT =
  /(?<gap>[ -]?)(?<unit>\p{L}+|['"])(?<inches>(?<='|ft|feet|foot) ?\d+ ?(?:"|inch(?:es)?|in\b)|(?<=')\d+)?/iuy;
/** What makes a unit into one that no rule uses, as in "m²", "ft^2" and "m/s". */
const POWER_OR_RATE = /^(?:\^?\p{N}+|\/\p{L}+)/u;
const PUNCTUATION = /[,;:.!?()[\]]/;

/** The unit that follows a number. A lone "in" is more often a preposition, as in "hide 8 in shadow". */
function unitAt(text: string, position: number): string {
  UNIT.lastIndex = position;
  const found = UNIT.exec(text);
  const { gap, unit = "" } = found?.groups ?? {};
  const name = unit.toLowerCase();
  return found && isUnit(name) && !(name === "in" && gap === " ") ? found[0] : "";
}

/** Undefined where a dash may not be a minus, as in "hide - 8" or "10-15 ft". */
function figureOf(sign: string, digits: string, unit: string, isJoined: boolean): Figure | undefined {
  if (sign === "- " || (sign === "-" && isJoined)) return undefined;
  const mark = sign.toLowerCase().replace("plus", "+").replace("minus", "-").trim();
  const amount = NUMBER_WORDS.get(digits.toLowerCase()) ?? digits;
  return { text: `${mark}${amount}${unit.replace("-", " ")}`, isSigned: mark !== "", hasUnit: unit !== "" };
}

function split(text: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  PIECE.lastIndex = 0;
  for (let found = PIECE.exec(text); found; found = PIECE.exec(text)) {
    const { sign = "", digits } = found.groups ?? {};
    const gap = text.slice(end, found.index);
    const unit = digits ? unitAt(text, PIECE.lastIndex) : "";
    const restOfUnit = unit && (POWER_OR_RATE.exec(text.slice(PIECE.lastIndex + unit.length))?.[0] ?? "");
    // The dash of "+6-2" and "d20-1" can only be a minus.
    const isSum = tokens.at(-1)?.figure?.isSigned || tokens.at(-1)?.word.endsWith("d20");
    const isJoined = end > 0 && gap === "" && !isSum;
    const figure = digits && !restOfUnit ? figureOf(isSum ? sign.trim() : sign, digits, unit, isJoined) : undefined;
    const typed = found[0] + unit + restOfUnit;
    const word = typed.toLowerCase().replaceAll("'", "");
    tokens.push({
      index: tokens.length,
      typed,
      word,
      stem: figure && /\d/.test(word) ? figure.text.toLowerCase() : stemOf(word),
      weight: weightOf(word),
      figure,
      mayBeNegated: false,
      isAloneInBrackets: gap.endsWith("(") && text[found.index + typed.length] === ")",
      startsClause: end === 0 || PUNCTUATION.test(gap),
    });
    end = found.index + typed.length;
    PIECE.lastIndex = end;
  }
  return tokens;
}

/** A negation applies to the next full word, and to each that "or" joins to it. */
function markNegations(tokens: readonly Token[]): void {
  let negation: Token | undefined;
  let isWaiting = false;
  for (const token of tokens) {
    if (token.startsClause) negation = undefined;
    if (NEGATIONS.has(token.word)) {
      [negation, isWaiting] = [token, true];
    } else if (token.word === "or") {
      isWaiting = true;
    } else if (isWaiting) {
      token.negation = negation;
      isWaiting = token.weight !== "full";
      // "Non" is part of one word, and reaches no further.
      if (negation?.word === "non") negation = undefined;
    } else if (token.weight === "full" && !token.figure) {
      token.mayBeNegated = negation !== undefined;
    } else {
      negation = undefined;
    }
  }
}

const spelledOut = (text: string): string =>
  text
    .replace(/[-=]+>|→/g, " to ")
    .replace(/\bw\/o\b/gi, "without")
    .replace(/\bw\//gi, "with ");

/** Numbers some tokens afresh, and finds what their negations reach. */
export function inSequence(pieces: readonly Token[]): Token[] {
  const tokens = pieces.map((token, index) => ({ ...token, index, negation: undefined, mayBeNegated: false }));
  markNegations(tokens);
  return tokens;
}

export function tokensOf(text: string): Token[] {
  const tokens = split(spelledOut(tidy(text)));
  markNegations(tokens);
  return tokens;
}

export const isWord = (token: Token | undefined): boolean => token?.weight === "full" && !token.figure;

export const isBare = (token: Token | undefined): boolean => token?.figure?.isSigned === false && !token.figure.hasUnit;

/** A plural, or a verb after its subject. */
export const endsInS = (token: Token | undefined): boolean => /[^s']s$/i.test(token?.typed ?? "");

export const isPossessive = ({ typed }: Token): boolean => /'s$/i.test(typed);

/** The next token, unless punctuation comes between. */
export function tokenAfter(tokens: readonly Token[], { index }: Token): Token | undefined {
  const next = tokens[index + 1];
  return next?.startsClause ? undefined : next;
}

export const isNegation = ({ word }: Token): boolean => NEGATIONS.has(word);

/** The word before a token, passing over "a" and "the". */
export function wordBefore(tokens: readonly Token[], { index }: Token): Token | undefined {
  const before = tokens[index - 1];
  return before && ARTICLES.has(before.word) ? tokens[index - 2] : before;
}

/** Whether a word follows "his" or "the guard's". */
export function isSomeoneElses(tokens: readonly Token[], { index }: Token): boolean {
  const owner = tokens[index - 1];
  return owner !== undefined && (SOMEONE_ELSES.has(owner.word) || (owner.weight === "full" && isPossessive(owner)));
}

/** A word as a declaration holds it, so that "no tools" and "tools" differ. */
export const keyOf = ({ stem, negation, weight }: Token): string =>
  negation && weight === "full" ? `not ${stem}` : stem;
