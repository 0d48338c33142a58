// What `affectedBy` does to any figure through an ability score.
import { ABILITY_NAMES, type Ability, type Character } from "../engine/actor.ts";
import type { Line } from "../engine/lines.ts";
import { listOf, signed } from "../engine/wording.ts";
import { inForce } from "./influences.ts";
import { modifierOf, touchesScore, USUAL_SCORE } from "./scores.ts";

/** The guess at a score that was not given, as in "Wisdom 10". */
export const missingScore = ({ actor }: Character, ability: Ability): string[] =>
  actor.abilities?.[ability] === undefined ? [`${ABILITY_NAMES[ability]} ${USUAL_SCORE}`] : [];

/** An even change moves every score's modifier alike. Any other turns on the score. */
export function turnsOnMissingScore({ actor, influences, scoreChange }: Character, ability: Ability): boolean {
  const isSet = influences.some(({ entry }) => entry.setsScores?.[ability] !== undefined);
  return actor.abilities?.[ability] === undefined && (isSet || scoreChange(ability) % 2 !== 0);
}

/** One line for all that has changed a score, or none. */
export function scoreChangeLines(character: Character, ability: Ability): Line[] {
  const causes = inForce(character.influences).filter((each) => !each.onSheet && touchesScore(each, ability));
  if (causes.length === 0) return [];
  const change = character.scoreChange(ability);
  const before = character.actor.abilities?.[ability] ?? USUAL_SCORE;
  const label = `${listOf(causes.map((cause) => cause.label))}: ${ABILITY_NAMES[ability]} ${signed(change)}`;
  const cite = [...new Set(causes.map(({ entry }) => entry.cite))].join("; ");
  return [{ label, value: modifierOf(before + change) - modifierOf(before), cite }];
}
