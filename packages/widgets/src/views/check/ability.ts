// An ability check stands in for a skill, and is made from a score.
import type { Skill } from "@skillwright/core";
import { ABILITY_NAMES, ABILITY_SKILL } from "@skillwright/core/internal";

export type Ability = keyof typeof ABILITY_NAMES;

export const ABILITIES = Object.keys(ABILITY_NAMES) as Ability[];

/** By its id, or by its name as an id: "str" or "strength". */
export const abilityNamed = (id: unknown): Ability | undefined =>
  ABILITIES.find((ability) => id === ability || id === ABILITY_NAMES[ability].toLowerCase());

/** Undefined for a skill. Breaking things has no choice of ability, and the plain check opens on the same one. */
export const abilityRolled = (skill: Skill, inputs: { readonly ability?: unknown }): Ability | undefined =>
  skill.id === ABILITY_SKILL ? (abilityNamed(inputs.ability) ?? "str") : undefined;

/** Titles and labels then say "Strength" where they would name a skill. */
export function namedForAbility(skill: Skill, inputs: { readonly ability?: unknown }): Skill {
  const ability = abilityRolled(skill, inputs);
  return ability ? { ...skill, name: ABILITY_NAMES[ability] } : skill;
}
