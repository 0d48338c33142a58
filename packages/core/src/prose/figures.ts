// Reads the figure of a DC: one number, a formula or a band. Anything else, such as "15 or 20", is none.
import { mask } from "../reading/brackets.ts";
import { readFormula } from "../text/read-formula.ts";
import { pattern } from "./words.ts";

/** After a number, these make it part of a formula, a range or a time. A check that is made each round is neither. */
const NOT_FIXED =
  /^[ ,(]*([+×%=]|[-*] ?[\d(]|-(?=\w)|\/(?! ?(round|rd|minute|hour|day)\b)|(plus|minus|times|per|x|points?|rounds|minutes|hours|days|higher|lower|greater|more|less|harder|easier|or (lower|less))\b|\d+,? (or|and) |(or|to|and) \d)|^[.,]\d/i;

const NOUN = "(?:level|bonus|modifier|mod|penalty|score|ranks?|rating|result|total|damage|HD|Hit Dice|CR|AC)";

/** In a sentence, a formula ends with a noun that names a figure, or with a number that is added. */
const LAST_TERM = pattern(
  String.raw`(?:\b${NOUN}(?: (?:${NOUN}|dealt|taken))*\b(?:\(s\))?(?: of (?:the |its )?\w+(?= (?:you|the|that|being|used|to|or|and|in)\b|$))?(?: ?[x×*/] ?[\d.]*\d)?|(?<=[+-] ?)\d+\b(?! ?[x×*/]| times))`,
  "g",
);
const MORE_ARITHMETIC = /\+ |\S\+|^ ?(-|\((max|min|round)|(plus|minus|per|for (each|every)|times|divided|squared)\b)/i;
const CLAUSE_END = /[)\];:—]|[,.](?=[ )]|$)|$/;

/** A dash more often sets off a remark than takes something away. */
const TAKES_AWAY = pattern(String.raw`^\d+ ?- ?(?:[\w']+ ){0,3}(?:level|bonus|modifier|mod|score|ranks|HD)\b`);
const ADDS = /^\d+ ?(\+|plus |minus |[×x*] ?\w)/i;
const ENDS_IN_NOUN = pattern(String.raw`\b${NOUN}\b|'s .*check`);

/** Whether all of a text is a formula. Words alone must name a figure: "No check" is none. */
export function isFormula(text: string): boolean {
  if (/^\d+ ?-/.test(text) && !TAKES_AWAY.test(text)) return false;
  const hasLooseEnd = /\b(at|of|with|by|is|as) ?[+-]|^(see|as|no|none|varies|by)\b|\bor \d/i.test(text);
  return !hasLooseEnd && (/\d/.test(text) || ENDS_IN_NOUN.test(text)) && readFormula(text) !== undefined;
}

/** The formula with which some words of a sentence begin. */
function formulaIn(words: string): string | undefined {
  const length = mask(words).search(CLAUSE_END);
  const clause = words.slice(0, length).trimEnd();
  const ends = Array.from(clause.matchAll(LAST_TERM), ({ 0: term, index }) => index + term.length);
  const end = ends.find((each) => !MORE_ARITHMETIC.test(clause.slice(each)));
  const isInBrackets = /[)\]]/.test(words[length] ?? "");
  const isShort = !/[a-z]( \S+){3}$/i.test(clause.split("+").at(-1) ?? "");
  const runsOn = end !== undefined && (!isInBrackets || /^ (to|or|if) /.test(clause.slice(end)));
  const formula = runsOn ? clause.slice(0, end) : isInBrackets || isShort ? clause : "";
  const goesOn = /^, ?(\+|plus|minus|round(ed)? up|max|min)/i.test(words.slice(formula.length));
  return !goesOn && isFormula(formula) ? formula : undefined;
}

/** The length of the number or the formula with which some words of a sentence begin. */
export function figureLength(words: string): number | undefined {
  const number = /^1?\d?\d\b/.exec(words)?.[0];
  if (!number) return /^[^.;,]*\+/.test(words) ? formulaIn(words)?.length : undefined;
  if (ADDS.test(words) || TAKES_AWAY.test(words)) return formulaIn(words)?.length;
  return NOT_FIXED.test(words.slice(number.length)) ? undefined : number.length;
}

/** A step's figure: "15", "10-14", "20+" or "20 or more". Its first number is the DC. */
export const BAND = String.raw`(?<low>\d\d?)(?: ?(?:-|to) ?(?<high>\d\d?)|(?<open>\+| (?:or|and) (?:more|higher|better|above|over|up)))?`;

export interface Band {
  readonly low: number;
  /** The same as `low` for one number. */
  readonly high: number;
}

export const bandOf = ({ low, high = low }: Record<string, string | undefined>): Band => ({
  low: Number(low),
  high: Number(high),
});

export const isRising = (bands: readonly Band[]): boolean =>
  bands.every(({ low, high }, index) => low <= high && low > (bands[index - 1]?.high ?? -1));

/** Whether there are several, which climb or fall all the way. */
export const areInOrder = (bands: readonly Band[]): boolean =>
  bands.length > 1 && (isRising(bands) || isRising(bands.toReversed()));

const LOWEST_STEP = 5;

/** With no "DC" to say so, numbers are steps only if they climb as DCs do, and not as the faces of a die. */
export const climbsAsDcs = (bands: readonly Band[]): boolean =>
  areInOrder(bands) && bands.every(({ high }) => high >= LOWEST_STEP);
