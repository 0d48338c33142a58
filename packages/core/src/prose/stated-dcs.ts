// Each place where a text gives a DC, whosever it is.
import { figureLength } from "./figures.ts";
import type { Wording } from "./vocabulary.ts";
import { DC, pattern } from "./words.ts";

export interface StatedDc {
  /** Where "DC" begins, or the "against" of "a check against 10 + level". */
  readonly start: number;
  readonly figureStart: number;
  readonly end: number;
  /** What stands between "DC" and its verb, as "for the @~~~~ check" does. It is part of the text's shape. */
  readonly about: string;
  /** It says "is" or "of", or has an equals sign. */
  readonly hasVerb: boolean;
}

const VERB = "(?: (?:is equal to|equal to|equals|is(?: only)?|of) | ?= ?)";
const LEAD = pattern(
  String.raw`${DC}(?:(?<about> (?:for|of|to) [^.;:\d]{1,70}?(?= is | equals ))?(?<verb>${VERB})|[ :]*)|(?<=check )against (?=\d+ ?\+)`,
  "g",
);
const LONGEST_FIGURE = 260;

export function statedDcs({ text, shape }: Wording): StatedDc[] {
  const stated: StatedDc[] = [];
  for (const { 0: lead, index: start, groups: { about = "", verb } = {} } of shape.matchAll(LEAD)) {
    // The "DC" of "wall's DC + 10" is part of a formula.
    if (start < (stated.at(-1)?.end ?? 0)) continue;
    const figureStart = start + lead.length;
    const words = text.slice(figureStart, figureStart + LONGEST_FIGURE);
    const length = verb || lead.includes(":") || /^\d/.test(words) ? figureLength(words) : undefined;
    if (length) stated.push({ start, figureStart, end: figureStart + length, about, hasVerb: Boolean(verb) });
  }
  return stated;
}
