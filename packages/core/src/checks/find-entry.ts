import type { Character } from "../engine/actor.ts";
import { BEST_SPECIALTY } from "../engine/general-inputs.ts";
import { isOfSkill, splitSpecialty } from "../engine/names.ts";
import { nearestName } from "../engine/nearest-name.ts";
import { canonicalSkill, skillName } from "../engine/rules.ts";
import type { Skill } from "../engine/skill.ts";

function bestSpecialty(skillId: string, { actor, totals, ranks }: Character): string | undefined {
  if (actor.bonus !== undefined) return undefined;
  for (const table of [totals, ranks]) {
    const entries = [...table].filter(([id]) => isOfSkill(id, skillId));
    const [best] = entries.sort(([, a], [, b]) => b - a);
    if (best) return splitSpecialty(best[0])[1];
  }
  return undefined;
}

/** The key under which the actor's sheet has the skill, and the specialty in use. */
export function findEntry(
  skill: Skill,
  character: Character,
  wanted: string | undefined,
  note: (text: string) => void,
): [key: string, specialty: string | undefined] {
  const { rules } = skill;
  // A sheet may say "Perform (lute)" or "Ride (horse)" where the edition has only one such skill.
  const pickBest = wanted === BEST_SPECIALTY || !skill.specialties;
  const found = pickBest
    ? bestSpecialty(skill.id, character)
    : wanted && splitSpecialty(canonicalSkill(rules, `${skill.id}:${wanted}`))[1];
  const specialty = skill.specialties && found;
  const skillId = specialty ? `${skill.id}:${specialty}` : skill.id;
  let key = found ? `${skill.id}:${found}` : skill.id;
  const has = (id: string): boolean => character.totals.has(id) || character.ranks.has(id);
  if (specialty && pickBest) note(`Uses ${skillName(rules, skillId)}, as no specialty was named.`);
  const nearest = specialty && !has(key) && nearestName(specialty, skill.specialties ?? []);
  if (nearest && nearest !== specialty)
    note(`The specialty "${specialty}" is kept as one of its own. Did you mean "${nearest}"?`);
  if (specialty && !has(key) && has(skill.id) && character.actor.bonus === undefined) {
    key = skill.id;
    note(`Takes the actor's ${skill.name} to be ${skillName(rules, skillId)}.`);
  }
  return [key, specialty];
}
