import { FACES } from "../engine/dice.ts";
import type { Fields, Outcome, OutcomeSpec } from "../engine/task.ts";
import { completeOutcome, judge, type Verdict } from "./judge.ts";
import type { Prepared } from "./prepare.ts";

/** The exact chances of a check, counted over every face of its dice. */
export interface Odds<F extends Fields = Fields> {
  /** The actor's chance, from 0 to 1. Absent where there is nothing to beat. */
  readonly success?: number;
  /** Each distinct outcome, from the roller's lowest die to the highest. */
  readonly outcomes: readonly { readonly outcome: Outcome<F>; readonly chance: number }[];
}

/** The id and the fields settle the text. */
function isSame(known: Outcome, given: OutcomeSpec, resting: Fields): boolean {
  if (known.id !== given.id) return false;
  for (const name in resting) if (known[name] !== (given[name] ?? resting[name])) return false;
  return true;
}

/** Judges every face, or pair of faces. A throw weighs 2, so that half of one is still a whole number. */
export function countOdds(prepared: Prepared): Odds {
  const { fields } = prepared.task;
  const opposingFaces = prepared.contest.kind === "both-roll" ? FACES : 1;
  const tallies: { readonly outcome: Outcome; weight: number }[] = [];
  let successes: number | undefined;

  function tally({ outcome, success }: Verdict, weight: number): void {
    const known = tallies.findLast((each) => isSame(each.outcome, outcome, fields));
    if (known) known.weight += weight;
    else tallies.push({ outcome: completeOutcome(outcome, fields), weight });
    if (success !== undefined) successes = (successes ?? 0) + (success ? weight : 0);
  }

  for (let die = 1; die <= FACES; die++) {
    for (let opponentDie = opposingFaces; opponentDie >= 1; opponentDie--) {
      const verdict = judge(prepared, { die, opponentDie });
      // Only equal modifiers reroll, so each side takes exactly half.
      if (verdict.isTie) tally(judge(prepared, { die, opponentDie, winsTie: false }), 1);
      tally(verdict, verdict.isTie ? 1 : 2);
    }
  }
  const wholeWeight = 2 * FACES * opposingFaces;
  const outcomes = tallies.map(({ outcome, weight }) => ({ outcome, chance: weight / wholeWeight }));
  return successes === undefined ? { outcomes } : { success: successes / wholeWeight, outcomes };
}
