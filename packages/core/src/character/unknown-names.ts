import type { Character } from "../engine/actor.ts";
import { splitSpecialty, toName } from "../engine/names.ts";
import { nearestName } from "../engine/nearest-name.ts";
import type { Rules } from "../engine/rules.ts";
import { PROFICIENCY_FEATS } from "./proficiency.ts";

export const BONUS_TYPES: readonly string[] =
  "untyped alchemical circumstance competence dodge enhancement insight luck morale profane racial sacred size synergy".split(
    " ",
  );

/** Feats that are taken for one skill, as in "skill-focus:climb". */
export const SKILL_FEATS = ["skill-focus", "skill-mastery"];

const lettersOf = (id: string): string => [...id].sort().join("");

/** Swapped letters count as two slips, which is too many for a name as short as "hdie". */
export const nearestKnown = (id: string, known: readonly string[]): string | undefined =>
  known.find((each) => each.length === id.length && lettersOf(each) === lettersOf(id)) ?? nearestName(id, known);

type Named = Pick<
  Character,
  "race" | "familiar" | "classes" | "totals" | "ranks" | "bonuses" | "classSkills" | "influences"
>;

export function didYouMean(id: string, known: readonly string[]): string {
  const nearest = nearestKnown(id, known);
  return nearest ? ` Did you mean "${nearest}"?` : "";
}

/** A note for each name that came from another book, or from a slip of the keys. */
export function notesOnUnknownNames(character: Named, feats: Iterable<string>, rules: Rules): string[] {
  const notes: string[] = [];
  const review = (
    kind: string,
    id: string | undefined,
    known: readonly string[],
    effect = "adds nothing here",
  ): void => {
    if (id !== undefined && !known.includes(id)) notes.push(`The ${kind} "${id}" ${effect}.${didYouMean(id, known)}`);
  };
  const skillIds = new Set([...character.totals.keys(), ...character.ranks.keys(), ...character.classSkills]);
  for (const { chosen } of character.influences) if (chosen) skillIds.add(chosen);

  review("race", character.race, Object.keys(rules.races));
  review("familiar", character.familiar, rules.familiars);
  for (const id of character.classes.keys()) review("class", id, rules.classes);
  for (const id of feats) {
    const [feat, skill] = splitSpecialty(id);
    if (rules.feats.includes(id) || PROFICIENCY_FEATS.includes(id)) continue;
    if (!SKILL_FEATS.includes(feat)) review("feat", id, [...rules.feats, ...SKILL_FEATS]);
    else if (skill) skillIds.add(skill);
    else notes.push(`${toName(feat)} adds nothing until it names its skill, as in "${feat}:climb".`);
  }
  for (const { skill, type } of character.bonuses) {
    if (skill !== "all") skillIds.add(skill);
    review("bonus type", type, BONUS_TYPES, "is not a known one, and is taken not to stack with itself");
  }
  for (const id of rules.classChecks ?? []) if (!character.ranks.has(id)) skillIds.delete(id);
  for (const id of skillIds) {
    const [base, specialty] = splitSpecialty(id);
    review("skill", base, rules.skillIds);
    const siblings = specialty ? rules.specialties.filter((known) => known.startsWith(`${base}:`)) : [];
    const names = siblings.map((known) => known.slice(base.length + 1));
    if (specialty && nearestName(specialty, names)) review("specialty", specialty, names, "is kept as one of its own");
  }
  return notes;
}
