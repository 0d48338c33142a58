import type { Result, Throw } from "./judge.ts";
import type { Fields, Outcome } from "./task.ts";

export const FACES = 20;

export interface Odds<F extends Fields = Fields> {
  /** The actor's chance, from 0 to 1. Absent where there is nothing to beat. */
  readonly success?: number;
  /** Each distinct outcome, from the roller's lowest die to the highest. */
  readonly outcomes: readonly { readonly outcome: Outcome<F>; readonly chance: number }[];
}

function isSame(a: Outcome, b: Outcome): boolean {
  for (const name in a) if (a[name] !== b[name]) return false;
  return true;
}

/** Judges every face, or pair of faces. Weights stay whole numbers until the last division. */
export function countOdds(judge: (thrown: Throw) => Result, twoDice: boolean): Odds {
  const tally = [] as { outcome: Outcome; weight: number }[];
  let all = 0;
  let successes: number | undefined;
  const add = ({ outcome, success }: Result, weight: number): void => {
    const entry = tally.find((known) => isSame(known.outcome, outcome));
    if (entry) entry.weight += weight;
    else tally.push({ outcome, weight });
    all += weight;
    if (success !== undefined) successes = (successes ?? 0) + (success ? weight : 0);
  };
  for (let die = 1; die <= FACES; die++) {
    for (let opponentDie = twoDice ? FACES : 1; opponentDie >= 1; opponentDie--) {
      const result = judge({ die, opponentDie });
      if (twoDice && result.outcome.id === "tie") {
        // Only equal modifiers reroll, so each side takes exactly half.
        add(judge({ die, opponentDie, winsTie: false }), 1);
        add(judge({ die, opponentDie, winsTie: true }), 1);
      } else {
        add(result, 2);
      }
    }
  }
  const outcomes = tally.map(({ outcome, weight }) =>
    Object.freeze({ outcome: Object.freeze(outcome), chance: weight / all }),
  );
  // An attempt hands the same odds to every caller.
  return Object.freeze({
    ...(successes !== undefined && { success: successes / all }),
    outcomes: Object.freeze(outcomes),
  });
}
