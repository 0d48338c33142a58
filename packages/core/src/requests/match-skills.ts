// Finds where a request names a skill.
import { remembered } from "../engine/remembered.ts";
import { canonicalSkill, skillName } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { namesIn, skillIdsOf } from "../reading/match-name.ts";
import { isSomeoneElses, type Token, tokensOf } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { VERSUS } from "./words.ts";

export interface NamedSkill {
  /** As it was named, which may be an old name of a merged skill. */
  readonly id: string;
  readonly tokens: readonly Token[];
  /** It follows "vs", so it is the opponent's. */
  readonly isOpposing: boolean;
  /** It follows "his" or the like, so it may be. */
  readonly isSomeoneElses: boolean;
}

const MOST_WORDS = 3;

const stemsOf = (tokens: readonly Token[]): string => tokens.map(({ stem }) => stem).join(" ");

const idsByStems = remembered(({ rules }: Ruleset) => {
  const names = skillIdsOf(rules).flatMap((id) => {
    const isCurrent = canonicalSkill(rules, id) === id;
    return [id, ...(isCurrent ? [skillName(rules, id)] : [])].map((name) => [stemsOf(tokensOf(name)), id] as const);
  });
  return new Map(names);
});

/** Every word that some task declares. */
export const knownWords = remembered(
  ({ tasks }: Ruleset): ReadonlySet<string> =>
    new Set(
      tasks.map(vocabularyOf).flatMap(({ topic, options, quantities }) => {
        return [...topic, ...[...options, ...quantities].flatMap(({ words }) => [...words])];
      }),
    ),
);

function skillIdOf(ruleset: Ruleset, words: readonly Token[]): string | undefined {
  const inFull = idsByStems(ruleset).get(stemsOf(words));
  if (inFull) return inFull;
  // A word with a meaning of its own is no abbreviation: "spell" is not short for Spellcraft.
  const isNew = ({ stem, weight }: Token): boolean => weight === "full" && !knownWords(ruleset).has(stem);
  const mayBeShort =
    words.some(isNew) && words.every(({ word, weight }) => weight !== "empty" && /^\p{L}+$/u.test(word));
  return mayBeShort ? namesIn(ruleset.rules).skills.meant(words.map(({ word }) => word).join(" ")) : undefined;
}

export function matchNamedSkills(ruleset: Ruleset, tokens: readonly Token[]): NamedSkill[] {
  const named: NamedSkill[] = [];
  let isOpposing = false;
  let next = 0;
  for (const token of tokens) {
    const { index, word } = token;
    isOpposing ||= VERSUS.has(word) && named.length > 0;
    for (let length = MOST_WORDS; length > 0 && index >= next; length--) {
      const words = tokens.slice(index, index + length);
      const id = skillIdOf(ruleset, words);
      if (!id) continue;
      named.push({ id, tokens: words, isOpposing, isSomeoneElses: isSomeoneElses(tokens, token) });
      next = index + words.length;
    }
  }
  return named;
}
