import { ABILITY_NAMES, type Ability } from "../engine/actor.ts";
import { addUp, type Line } from "../engine/lines.ts";
import { toName } from "../engine/names.ts";
import type { Situation, Standing } from "../engine/situation.ts";
import { evaluateTerms } from "../engine/terms.ts";
import type { Rolled } from "./influence-reach.ts";

/** The score as the sheet has it. What has changed it since has a line of its own. */
export function abilityLine({ character, rules }: Standing, ability: Ability): Line {
  const { score, modifier } = character.sheet ?? character;
  return {
    label: `${ABILITY_NAMES[ability]} ${score(ability)}`,
    value: modifier(ability),
    cite: `${rules.source}, Abilities`,
  };
}

/** Armor and shield add up. Between them and the load, only the worse counts. */
function burdenLines({ character, rules }: Standing, times: number, ability: Ability | undefined): Line[] {
  const physical = ability === "str" || ability === "dex";
  const suffix = times > 1 ? ` (×${times})` : "";
  const cite = `${rules.source}, Armor`;
  const worn: Line[] = [];
  for (const piece of [character.armor, character.shield]) {
    if (!piece?.checkPenalty) continue;
    const { name, checkPenalty, proficient } = piece;
    if (times > 0) worn.push({ label: name + suffix, value: checkPenalty * times, cite });
    else if (physical && !proficient) worn.push({ label: `${name} (not proficient)`, value: checkPenalty, cite });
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

/** What a printed total holds besides ranks, the ability score and magic items. */
export function modifierLines({ skill, ability }: Rolled, situation: Situation, note?: (text: string) => void): Line[] {
  if (ability) return burdenLines(situation, 0, ability);
  const terms = evaluateTerms(skill.modifiers, {}, situation, note).filter(({ value }) => value !== 0);
  return [...terms, ...burdenLines(situation, skill.armorPenalty, skill.ability)];
}

/** Armor and load for one task of a skill that otherwise ignores them. */
export function taskBurdenLines(standing: Standing, times: number, ability: Ability | undefined): Line[] {
  // Armor worn without proficiency is already in a printed total, or in the built lines.
  const counted = burdenLines(standing, 0, ability);
  return [
    ...counted.map((line) => ({ ...line, label: `${line.label}, not counted twice`, value: -line.value })),
    ...burdenLines(standing, times, ability),
  ];
}
