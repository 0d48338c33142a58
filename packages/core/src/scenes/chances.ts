import type { Attempt } from "../checks/check.ts";

/** A set of faces is a number with a bit for each. */
export const bitOf = (die: number): number => 1 << (die - 1);

export const countFaces = (faces: number): number => faces && (faces & 1) + countFaces(faces >> 1);

/** Only equal modifiers reroll, so each side wins half of the rerolls. */
export const REROLL_CHANCE = 1 / 2;

/** Keeps the rounding of a long sum from pushing a chance past 1. */
export const capped = (chance: number): number => Math.min(chance, 1);

/** Whose dice an attempt needs. A blocked or automatic one needs none. */
export function diceNeeded({ blocked, automatic, roller, opponent }: Attempt): { own: boolean; opposing: boolean } {
  const rolled = !blocked && !automatic;
  return { own: rolled && roller === "actor", opposing: rolled && (roller === "opponent" || opponent !== undefined) };
}

/** The actor's chance once both sides' dice are known. A die that nobody throws is ignored. */
export function chanceOn(attempt: Attempt, own: number, opposing: number): number {
  const { success } = attempt.resolve({ die: attempt.roller === "actor" ? own : opposing, opponentDie: opposing });
  return success === undefined ? REROLL_CHANCE : Number(success);
}

/** The chance that exactly 0, 1, 2… of some independent events happen. */
export function countChances(chances: readonly number[]): number[] {
  const counts = [1];
  for (const chance of chances) {
    counts.push(0);
    for (let count = counts.length - 1; count >= 0; count--) {
      const fewer = count > 0 ? (counts[count - 1] as number) : 0;
      counts[count] = (counts[count] as number) * (1 - chance) + fewer * chance;
    }
  }
  return counts;
}
