// What stands under an answer, as data. `templates` draws each kind.
import type { Attempt, Outcome } from "@skillwright/core";
import { own } from "@skillwright/core/internal";

export interface Share {
  readonly label: string;
  readonly chance: number;
  readonly isGood?: boolean;
}

/** A few figures, each under its name. */
export type Named = Readonly<Record<string, string>>;

export type Chart =
  /** Chances that add up to 100%, the best first. */
  | { readonly is: "shares"; readonly shares: readonly Share[] }
  /** Chances that stand each on its own. */
  | { readonly is: "bars"; readonly shares: readonly Share[] }
  | { readonly is: "named"; readonly named: Named }
  | { readonly is: "note"; readonly words: string };

/** The chance of each outcome, the actor's best first. Outcomes with one label share a figure. */
export function outcomeChart(
  attempt: Attempt,
  labelOf = (outcome: Outcome): string => own(attempt.task.outcomes, outcome.id) ?? outcome.text,
): Chart {
  const { success = 1, outcomes } = attempt.odds();
  const order = Object.keys(attempt.task.outcomes);
  const byDie = attempt.roller === "actor" ? outcomes.toReversed() : outcomes;
  const bestFirst = byDie.toSorted((a, b) => order.indexOf(b.outcome.id) - order.indexOf(a.outcome.id));
  const shares = new Map<string, Share>();
  let better = 0;
  for (const { outcome, chance } of bestFirst) {
    const label = labelOf(outcome);
    const share = shares.get(label) ?? { label, chance: 0, isGood: better < success - 1e-9 };
    shares.set(label, { ...share, chance: share.chance + chance });
    better += chance;
  }
  return { is: "shares", shares: [...shares.values()] };
}

/** The average of a figure over all outcomes. For a flag, that is its chance. */
export const average = (attempt: Attempt, figure: (outcome: Outcome) => unknown): number =>
  attempt.odds().outcomes.reduce((sum, { outcome, chance }) => sum + chance * Number(figure(outcome) ?? 0), 0);

/** A share under half a percent is printed with two decimals, and so is the rest beside it. */
const isWhole = (chance: number): boolean => chance >= 0.005;

/** Rounded so that, as printed, they add up to 100%. The largest remainders go up. */
export function roundedShares(all: readonly Share[]): Share[] {
  const shares = all.filter(({ chance }) => chance > 1e-12);
  const steps = shares.every(({ chance }) => isWhole(chance)) ? 100 : 10_000;
  const floors = shares.map(({ chance }) => Math.max(1, Math.floor(chance * steps + 1e-9)));
  const remainderAt = (place: number): number => (shares[place]?.chance ?? 0) * steps - (floors[place] ?? 0);
  const byRemainder = [...shares.keys()].sort((a, b) => remainderAt(b) - remainderAt(a));
  const spare = steps - floors.reduce((sum, floor) => sum + floor, 0);
  const largest = floors.indexOf(Math.max(...floors));
  const extraAt = (place: number): number =>
    spare < 0 ? spare * Number(place === largest) : Number(byRemainder.indexOf(place) < spare);
  return shares.map((share, place) => ({ ...share, chance: ((floors[place] ?? 0) + extraAt(place)) / steps }));
}
