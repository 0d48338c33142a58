import { capped } from "./chances.ts";

/** Tries that are all alike, made until enough have succeeded or one ends in a mishap. */
export interface Tries {
  /** Successes needed. */
  readonly needed: number;
  /** The chances of one try. Whatever is left over only costs time. */
  readonly advance: number;
  readonly mishap: number;
  /** How long the first try takes, and each later one. */
  readonly firstRounds: number;
  readonly laterRounds: number;
}

/** The round in which a try ends, counting both from 1. */
export const roundOf = ({ firstRounds, laterRounds }: Tries, attempt: number): number =>
  Math.max(1, Math.ceil(firstRounds + (attempt - 1) * laterRounds - 1e-9));

/** The chance of having finished, and of having had a mishap, by the end of each round from 0 up. */
export function chancesByRound(tries: Tries, rounds: number): { finishedBy: number[]; mishapBy: number[] } {
  const { needed, advance, mishap } = tries;
  const stall = Math.max(0, 1 - advance - mishap);
  const finishedBy = [0];
  const mishapBy = [0];
  // The chance of being still at work with each number of successes.
  const working = [1];
  let [finished, failed, attempt] = [0, 0, 1];
  for (let round = 1; round <= rounds; round++) {
    for (; roundOf(tries, attempt) <= round; attempt++) {
      let advancing = 0;
      for (let successes = 0; successes < working.length; successes++) {
        const chance = working[successes] as number;
        failed += chance * mishap;
        working[successes] = chance * stall + advancing;
        advancing = chance * advance;
      }
      if (working.length < needed) working.push(advancing);
      else finished += advancing;
    }
    finishedBy.push(capped(finished));
    mishapBy.push(capped(failed));
  }
  return { finishedBy, mishapBy };
}

/** With no deadline, only the tries that settle something matter. */
export function chancesInTheEnd({ needed, advance, mishap }: Tries): { finished: number; mishap: number } {
  const finished = advance && (advance / (advance + mishap)) ** needed;
  return { finished, mishap: mishap && 1 - finished };
}

/** The median time of the runs that finish, if it is within `mostRounds`. */
export function medianRounds(tries: Tries, mostRounds: number): number | undefined {
  if (tries.advance === 0) return undefined;
  // In a run that finishes, every try that settled anything was a success.
  const { finishedBy } = chancesByRound({ ...tries, advance: tries.advance + tries.mishap, mishap: 0 }, mostRounds);
  const round = finishedBy.findIndex((chance) => chance >= 0.5 - 1e-12);
  return round < 0 ? undefined : round;
}
