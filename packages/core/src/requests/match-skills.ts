// Finds where a request names a skill.
import { spaced, splitSpecialty, toId } from "../engine/names.ts";
import { remembered } from "../engine/remembered.ts";
import { canonicalSkill, skillName } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";
import { namesIn, skillIdsOf } from "../reading/match-name.ts";
import type { Rivals } from "./claim.ts";
import { knownWords, wordsOf } from "./known-words.ts";
import { isSomeoneElses, isWord, type Token, tokensOf } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { keysOf } from "./wording.ts";
import { ARTICLES, VERSUS } from "./words.ts";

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

function skillIdOf(ruleset: Ruleset, words: readonly Token[]): string | undefined {
  const inFull = idsByStems(ruleset).get(stemsOf(words));
  if (inFull) return inFull;
  // A word with a meaning of its own is no abbreviation: "spell" is not short for Spellcraft.
  const isNew = ({ stem, weight }: Token): boolean => weight === "full" && !knownWords(ruleset).has(stem);
  const mayBeShort =
    words.some(isNew) && words.every(({ word, weight }) => weight !== "empty" && /^\p{L}+$/u.test(word));
  return mayBeShort ? namesIn(ruleset.rules).skills.meant(words.map(({ word }) => word).join(" ")) : undefined;
}

const fieldsWith = ({ specialties = [] }: Skill, { stem }: Token): string[] =>
  specialties.filter((field) => keysOf(spaced(field)).includes(stem));

/** A request that opens with a specialty names its skill: "arcana DC 15", "know religion". */
function fieldAlone({ skills, tasks }: Ruleset, tokens: readonly Token[]): NamedSkill[] {
  const [opening, second] = tokens.filter(isWord);
  const lead = opening?.word === "know" && second?.index === opening.index + 1 ? [opening] : [];
  const first = lead.length > 0 ? second : opening;
  const namesTask = tasks.some((task) => vocabularyOf(task).verb === first?.stem);
  if (!first || namesTask || ARTICLES.has(tokens[first.index - 1]?.word ?? "")) return [];
  const ids = skills.flatMap((skill) => fieldsWith(skill, first).map((field) => `${skill.id}:${field}`));
  const [id] = ids;
  return id && ids.length === 1 ? [{ id, tokens: [...lead, first], isOpposing: false, isSomeoneElses: false }] : [];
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
  const [first, ...rest] = named;
  if (!first) return fieldAlone(ruleset, tokens);
  // "Against Spot +3, hide" has the two the other way round.
  const isReversed = rest.length > 0 && tokens.slice(0, first.tokens[0]?.index).some(({ word }) => VERSUS.has(word));
  return isReversed ? [...rest, { ...first, isOpposing: true }] : named;
}

/** An old skill's name may stand for a specialty, as Alchemy does for Craft (alchemy). Brackets may give a new one. */
export function specialtyClaims({ skill }: Task, skills: readonly NamedSkill[], tokens: readonly Token[]): Rivals[] {
  return skills.flatMap((named): Rivals[] => {
    const [base, implied] = splitSpecialty(canonicalSkill(skill.rules, named.id));
    if (base !== skill.id || !skill.specialties) return [];
    const claim = (value: string, words: readonly Token[]): Rivals[] => [
      [{ on: "inputs", name: "specialty", value, tokens: words, label: value }],
    ];
    if (implied) return claim(implied, named.tokens);
    const word = tokens[(named.tokens.at(-1)?.index ?? 0) + 1];
    const [field, ...others] = word ? fieldsWith(skill, word) : [];
    if (word && field && others.length === 0) return claim(field, [word]);
    const isNew = word?.isAloneInBrackets && isWord(word) && !skill.tasks.some((task) => wordsOf(task).has(word.stem));
    return word && isNew ? claim(toId(word.word), [word]) : [];
  });
}
