// A contest that is spelt out: "a Move Silently check opposed by the guards' Listen".
import type { Line, Link } from "./page.ts";
import { sentenceAt, sentencesOf } from "./sentences.ts";
import { mentionsIn, type Wording } from "./vocabulary.ts";
import { CHECK, NAME, pattern } from "./words.ts";

const CONTEST = pattern(
  String.raw`(?<own>${NAME}${CHECK}),? \(?(?:is |are )?(?:opposed (?:by|to)|against|vs\.?|versus) (?:[\w'-]+ ){0,4}?${NAME}(?:(?:${CHECK}| bonus| modifier)?(?: of)? \(?(?<bonus>[+-]\d\d?)\b)?`,
  "g",
);

export function findContests(line: Line, wording: Wording): Link[] {
  return [...wording.shape.matchAll(CONTEST)].flatMap(
    ({ 0: words, index: start, groups: { own = "", bonus } = {} }) => {
      const [actor, other] = mentionsIn(wording, start, start + words.length);
      if (!actor || !other?.isCapitalised || actor.isAbility || actor.task) return [];
      if (/\b(bonus|penalty|\d) (on|to) (\w+ )?$/.test(wording.text.slice(Math.max(0, start - 30), start))) return [];
      // The sentence before often says what is tried.
      const sentences = sentencesOf(wording);
      const around = wording.text.slice(
        sentenceAt(sentences, Math.max(0, sentenceAt(sentences, start).start - 1)).start,
        sentenceAt(sentences, start).end,
      );
      const against = { skill: other.name, bonus: bonus ? Number(bonus) : undefined, words: around };
      return { kind: "phrases", line, start, end: start + own.length, skills: [actor.name], against };
    },
  );
}
