// Ranks as a grid: which skills are class skills, the most ranks that each may have, and the points left.
import { type Actor, type RankRules, type Ruleset, rankRules, type Skill } from "@skillwright/core";
import { canonicalSkill, skillName, skillPoints, toId } from "@skillwright/core/internal";

export interface RankRow extends RankRules {
  readonly id: string;
  readonly name: string;
  readonly ranks: number;
  /** The actor's ranks in every other skill. */
  readonly others: Readonly<Record<string, number>>;
}

export interface RankGrid {
  readonly rows: readonly RankRow[];
  readonly points: ReturnType<typeof skillPoints>;
}

/** A skill with specialties has a row for each that the rules list or the character holds. */
function idsOf(skill: Skill, known: readonly string[]): string[] {
  const specialties = new Set(known.filter((id) => id.startsWith(`${skill.id}:`)));
  return specialties.size === 0 || known.includes(skill.id) ? [skill.id, ...specialties] : [...specialties];
}

/** It may throw an InputError, as for armor that the ruleset lacks. */
export function rankGridOf(ruleset: Ruleset, actor: Actor): RankGrid {
  const { rules } = ruleset;
  const held = Object.entries(actor.ranks ?? {});
  const idOf = (key: string): string => canonicalSkill(rules, toId(key));
  const known = [...rules.specialties, ...held.map(([key]) => idOf(key))];
  const rows = ruleset.skills
    .flatMap((skill) => idsOf(skill, known))
    .map((id) => ({
      ...rankRules(ruleset, id, actor),
      id,
      name: skillName(rules, id),
      ranks: Math.max(0, ...held.filter(([key]) => idOf(key) === id).map(([, ranks]) => ranks)),
      others: Object.fromEntries(held.filter(([key]) => idOf(key) !== id)),
    }));
  return { rows, points: skillPoints(ruleset, actor) };
}
