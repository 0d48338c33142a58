import { FACES } from "./dice.ts";
import { decide, outcomeOf, type Verdict } from "./judge.ts";
import type { Prepared } from "./prepare.ts";
import type { Fields, Outcome, OutcomeSpec } from "./task.ts";

export interface Odds<F extends Fields = Fields> {
  /** The actor's chance, from 0 to 1. Absent where there is nothing to beat. */
  readonly success?: number;
  /** Each distinct outcome, from the roller's lowest die to the highest. */
  readonly outcomes: readonly { readonly outcome: Outcome<F>; readonly chance: number }[];
}

interface Entry {
  readonly outcome: Outcome;
  chance: number;
}

/** The id and the fields settle the text, which is slow to compare. */
function isSame(known: Outcome, said: OutcomeSpec, resting: Fields): boolean {
  if (known.id !== said.id) return false;
  for (const name in resting) if (known[name] !== (said[name] ?? resting[name])) return false;
  return true;
}

/** Judges every face, or pair of faces. Weights stay whole numbers until the last division. */
export function countOdds(prepared: Prepared, twoDice: boolean): Odds {
  const { fields } = prepared.task;
  const [firstField = "id"] = Object.keys(fields);
  const outcomes: Entry[] = [];
  const opposingFaces = twoDice ? FACES : 1;
  const all = 2 * FACES * opposingFaces;
  let greatest = Number(fields[firstField]);
  let successes: number | undefined;
  const add = ({ said, success }: Verdict, weight: number): void => {
    // A figure that grows with the die, such as a distance, is new without a search. Else neighbours mostly agree.
    const figure = said[firstField];
    const isNew = typeof figure === "number" && figure > greatest;
    if (isNew) greatest = figure;
    let at = isNew ? 0 : outcomes.length;
    while (at && !isSame((outcomes[at - 1] as Entry).outcome, said, fields)) at--;
    if (at) (outcomes[at - 1] as Entry).chance += weight;
    else outcomes.push({ outcome: outcomeOf(said, fields), chance: weight });
    if (success !== undefined) successes = (successes ?? 0) + (success ? weight : 0);
  };
  for (let die = 1; die <= FACES; die++) {
    for (let opponentDie = opposingFaces; opponentDie >= 1; opponentDie--) {
      const verdict = decide(prepared, { die, opponentDie });
      // Only equal modifiers reroll, so each side takes exactly half.
      if (verdict.isTie) add(decide(prepared, { die, opponentDie, winsTie: false }), 1);
      add(verdict, verdict.isTie ? 1 : 2);
    }
  }
  for (const entry of outcomes) entry.chance /= all;
  return successes === undefined ? { outcomes } : { success: successes / all, outcomes };
}
