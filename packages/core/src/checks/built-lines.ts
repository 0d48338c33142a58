import { ABILITY_NAMES, type Ability } from "../engine/actor.ts";
import { addUp, type Line } from "../engine/lines.ts";
import { toName } from "../engine/names.ts";
import { SHEET, skillName } from "../engine/rules.ts";
import type { Situation, Standing } from "../engine/situation.ts";
import type { Skill } from "../engine/skill.ts";
import { evaluateTerms } from "../engine/terms.ts";

const abilityLine = ({ character, rules }: Standing, ability: Ability): Line => ({
  label: `${ABILITY_NAMES[ability]} ${character.score(ability)}`,
  value: character.modifier(ability),
  cite: `${rules.source}, Abilities`,
});

/** Armor and shield add up. Between them and the load, only the worse counts. */
function burdenLines({ character, rules }: Standing, times: number, ability: Ability | undefined): Line[] {
  const physical = ability === "str" || ability === "dex";
  const suffix = times > 1 ? ` (×${times})` : "";
  const worn: Line[] = [];
  for (const piece of [character.armor, character.shield]) {
    const value = piece && piece.checkPenalty * (times || Number(physical && !piece.proficient));
    if (value)
      worn.push({ label: piece.name + (times ? suffix : " (not proficient)"), value, cite: `${rules.source}, Armor` });
  }
  const { category, checkPenalty } = character.load;
  if (checkPenalty * times === 0) return worn;
  const load: Line = {
    label: `${toName(category)} load${suffix}`,
    value: checkPenalty * times,
    cite: `${rules.source}, Carrying Capacity`,
  };
  const [firstWorn] = worn;
  if (firstWorn && addUp(worn).total <= load.value) return [...worn, { ...load, suppressedBy: firstWorn.label }];
  return [...worn.map((line) => ({ ...line, suppressedBy: load.label })), load];
}

/** The parts of a bonus that a printed total would already hold. */
export function builtLines(skill: Skill, standing: Situation, note: (text: string) => void): Line[] {
  const lines = [
    { label: `${skillName(standing.rules, standing.skillId)} ranks`, value: standing.ranks ?? 0, cite: SHEET },
  ];
  if (skill.ability) lines.push(abilityLine(standing, skill.ability));
  evaluateTerms(skill.modifiers, {}, standing, note, lines);
  return [...lines, ...burdenLines(standing, skill.armorPenalty, skill.ability)];
}

export const abilityCheckLines = (standing: Standing, ability: Ability): Line[] => [
  abilityLine(standing, ability),
  ...burdenLines(standing, 0, ability),
];

/** Armor and load for one task of a skill that otherwise ignores them. */
export function taskBurdenLines(standing: Standing, times: number, ability: Ability | undefined): Line[] {
  // Armor worn without proficiency is already in a printed total, or in the built lines.
  const counted = burdenLines(standing, 0, ability);
  return [
    ...counted.map((line) => ({ ...line, label: `${line.label}, not counted twice`, value: -line.value })),
    ...burdenLines(standing, times, ability),
  ];
}
