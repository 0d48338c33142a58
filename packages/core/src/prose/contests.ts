// A contest that is spelt out: "a Move Silently check opposed by the guards' Listen".
import type { Line, Link } from "./page.ts";
import { mentionsIn, type Wording } from "./vocabulary.ts";
import { CHECK, NAME, pattern } from "./words.ts";

const CONTEST = pattern(
  String.raw`(?<own>${NAME}${CHECK}),? \(?(?:is |are )?(?:opposed (?:by|to)|against|vs\.?|versus) (?:[\w'-]+ ){0,4}?${NAME}(?:(?:${CHECK}| bonus| modifier)?(?: of)? \(?(?<bonus>[+-]\d\d?)\b)?`,
  "g",
);

const AFTER_MODIFIER = /\b(bonus|penalty|\d) (on|to) (\w+ )?$/;
/** The words before a contest, and those after it, often say what is tried. */
const REACH = 200;

export function findContests(line: Line, wording: Wording): Link[] {
  return [...wording.shape.matchAll(CONTEST)].flatMap(
    ({ 0: whole, index: start, groups: { own = "", bonus } = {} }) => {
      const [actor, other] = mentionsIn(wording, start, start + whole.length);
      const before = wording.text.slice(Math.max(0, start - REACH), start);
      if (!actor || !other?.isCapitalised || actor.isAbility || actor.task || AFTER_MODIFIER.test(before)) return [];
      const [after] = wording.text.slice(start, start + REACH).split(". ");
      const against = { skill: other.name, bonus: bonus ? Number(bonus) : undefined, words: before + after };
      return { kind: "phrases", line, start, end: start + own.length, skills: [actor.name], against };
    },
  );
}
