import type { Ability, Character } from "../engine/actor.ts";
import { type ActiveInfluence, figureOf } from "../engine/influence.ts";
import { addUp } from "../engine/lines.ts";

/** What is assumed of an actor who does not say. */
export const USUAL_SCORE = 10;

export const modifierOf = (score: number): number => Math.floor((score - USUAL_SCORE) / 2);

const changeBy = ({ entry, x }: ActiveInfluence, ability: Ability): number => figureOf(entry.scores?.[ability] ?? 0, x);

export const touchesScore = (influence: ActiveInfluence, ability: Ability): boolean =>
  changeBy(influence, ability) !== 0 || influence.entry.setsScores?.[ability] !== undefined;

function stacked(influences: readonly ActiveInfluence[], ability: Ability): number {
  const lines = influences.map((influence) => {
    const { id, type = "untyped", cite } = influence.entry;
    return { label: id, value: changeBy(influence, ability), type, cite };
  });
  return addUp(lines).total;
}

/** A score as given, less the enhancement that it holds from magic items. */
export function unenhancedScore({ actor, influences }: Character, ability: Ability): number {
  const items = influences.filter(({ onSheet, entry }) => onSheet && entry.type === "enhancement");
  const given = actor.abilities?.[ability];
  return given === undefined ? USUAL_SCORE : given - stacked(items, ability);
}

/**
 * How far `affectedBy` moves a score that already holds the magic items.
 * Where no score is given, nothing says where its floor would be met, so none applies.
 */
export function scoreChange(
  given: number | undefined,
  influences: readonly ActiveInfluence[],
  ability: Ability,
): number {
  const touching = influences.filter((influence) => touchesScore(influence, ability));
  if (touching.length === 0) return 0;
  const setTo = touching.flatMap(({ entry }) => entry.setsScores?.[ability] ?? []);
  if (setTo.length > 0) return Math.min(...setTo) - (given ?? USUAL_SCORE);

  const stopsAtOne = (influence: ActiveInfluence): boolean =>
    Boolean(influence.entry.leavesOne) && changeBy(influence, ability) < 0;
  const totalOf = (counts: (influence: ActiveInfluence) => boolean): number =>
    stacked(touching.filter(counts), ability);
  const held = totalOf(({ onSheet }) => onSheet);
  const change = totalOf((influence) => !stopsAtOne(influence)) - held;
  const penalty = totalOf(stopsAtOne);
  if (given === undefined) return change + penalty;
  const score = Math.max(0, given + change);
  return Math.max(score + penalty, Math.min(score, 1)) - given;
}
