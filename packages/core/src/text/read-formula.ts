// A DC as an author writes it: "15 + spell level". It is a sum, and no expression language.
import { mask, splitOutside } from "../reading/brackets.ts";
import { tidy } from "./tidy.ts";

/** A figure that a formula names, and that only its reader can give. */
export interface NamedTerm {
  /** The figure in the author's words, as in "damage dealt". */
  readonly words: string;
  /** How many times it counts: 0.5 for half of it, and negative where it is taken away. */
  readonly times: number;
  /** The author says that there may be none, as in "(if applicable)" or "modifier(s)". */
  readonly isOptional: boolean;
}

export interface Formula {
  readonly constant: number;
  /** At least one. */
  readonly terms: readonly NamedTerm[];
}

const LONGEST_FORMULA = 250;
const MOST_WORDS = 16;

/** A hyphen between two letters belongs to its word. */
const SIGN = /\+|\bplus\b|\bminus\b|(?<!\p{L})-|-(?!\p{L})/giu;
const TIMES = String.raw`(?:[×*]|x(?!\p{L})|times\b)`;

/** Each way to write a multiple. Without a `times` of its own, it is the number that was written. */
const MULTIPLES: readonly (readonly [pattern: RegExp, times?: number])[] = [
  [new RegExp(String.raw`^(?:(?:one[- ]|a )?half\b|1[/⁄]2(?!\d))(?: of\b| ?${TIMES})? ?(?<rest>.+)`, "iu"), 0.5],
  [/^(?<rest>.+?) ?(?:[/÷] ?2|divided by (?:2|two))$/i, 0.5],
  [/^(?:twice|double|two times) (?<rest>.+)/i, 2],
  [new RegExp(String.raw`^(?<number>[1-9]\d?) ?${TIMES} ?(?<rest>.+)`, "iu")],
  [/^(?<rest>.+?)(?: ?[×*]| x| times) ?(?<number>[1-9]\d?)$/i],
];

const IF_ANY = /,? \(if (?:any|applicable)\)$|, if (?:any|applicable)$/i;
const ROUNDED_DOWN = /,? \(round(?:ed)? down\)$|, round(?:ed)? down$/i;
const ONLY_WORDS = /^\p{L}[\p{L}\p{M}' /()[\]-]*$/u;
/** Arithmetic or a condition, which a box under these words would silently drop. */
const MORE_THAN_A_NAME =
  /\b(x|per|each|every|times|twice|double|half|third|quarter|divided|multiplied|squared|round(ed)? up|plus|minus|less|whichever|if|unless|when|but)\b/i;
const NAMES_A_FIGURE =
  /\b(score|bonus|modifier|mod|penalty|level|ranks?|result|check|total|damage|HD|Hit Dice|CR|AC|number)\b/i;

const withoutBrackets = (text: string): string => (/^\{~*\}$/.test(mask(text)) ? text.slice(1, -1).trim() : text);

function readMultiple(text: string): [times: number, rest: string] {
  for (const [pattern, times] of MULTIPLES) {
    const { number, rest } = pattern.exec(text)?.groups ?? {};
    if (rest) return [times ?? Number(number), withoutBrackets(rest)];
  }
  return [1, text];
}

function readTerm(text: string, sign: number): NamedTerm | undefined {
  const [times, rest] = readMultiple(withoutBrackets(text.replace(IF_ANY, "").replace(ROUNDED_DOWN, "")));
  const words = rest.replace(/^(the|that) /i, "");
  const isName =
    ONLY_WORDS.test(words) &&
    !/[()[\]]/.test(mask(words)) &&
    !MORE_THAN_A_NAME.test(words) &&
    words.split(" ").length <= MOST_WORDS;
  // A dash may only set off a remark, as in "DC 15 - the wall is slick".
  if (!isName || (sign < 0 && !NAMES_A_FIGURE.test(words))) return undefined;
  return { words, times: sign * times, isOptional: IF_ANY.test(text) || words.endsWith("(s)") };
}

/** Splits a formula into its constant and its named terms. Undefined for anything else, a bare number included. */
export function readFormula(text: string): Formula | undefined {
  if (text.length > LONGEST_FORMULA) return undefined;
  const parts = splitOutside(withoutBrackets(tidy(text)), SIGN);
  const terms: NamedTerm[] = [];
  let constant = 0;
  for (const [part, before] of parts) {
    const sign = /-|minus/i.test(before) ? -1 : 1;
    if (/^\d{1,3}$/.test(part.trim())) {
      constant += sign * Number(part);
      continue;
    }
    const term = readTerm(part.trim(), sign);
    if (!term) return undefined;
    terms.push(term);
  }
  // With no sum around them, words such as "hard" are a mistake, and no formula.
  const isSum = parts.length > 1 || terms.some(({ words, times }) => times !== 1 || NAMES_A_FIGURE.test(words));
  return isSum && terms.length > 0 ? { constant, terms } : undefined;
}
