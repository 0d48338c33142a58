// An ability check stands in for a skill, and is made from a score.
import type { Skill, Task } from "@skillwright/core";
import { ABILITY_NAMES, ABILITY_SKILL } from "@skillwright/core/internal";

export type Ability = keyof typeof ABILITY_NAMES;

export const ABILITIES = Object.keys(ABILITY_NAMES) as Ability[];

/** By its id, or by its name as an id: "str" or "strength". */
export const abilityNamed = (id: unknown): Ability | undefined =>
  ABILITIES.find((ability) => id === ability || id === ABILITY_NAMES[ability].toLowerCase());

/** Undefined for a skill. Only the plain check has a choice of ability, and it opens on Strength. */
export const abilityRolled = (
  skill: Skill,
  inputs: { readonly ability?: unknown },
  task?: Task,
): Ability | undefined =>
  skill.id === ABILITY_SKILL ? (task?.fixedAbility ?? abilityNamed(inputs.ability) ?? "str") : undefined;

/** Titles and labels then say "Strength" where they would name a skill. */
export function namedForAbility(skill: Skill, inputs: { readonly ability?: unknown }, task?: Task): Skill {
  const ability = abilityRolled(skill, inputs, task);
  return ability ? { ...skill, name: ABILITY_NAMES[ability] } : skill;
}
