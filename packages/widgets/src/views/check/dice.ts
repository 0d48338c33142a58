// The dice of a check are entries like any other, so a page can set them and a reader can type over them.
import type { Attempt, Dice, Result, Taken } from "@skillwright/core";
import { FACES, requireNumber } from "@skillwright/core/internal";
import { type Changes, type Entries, type Entry, isBlank, noteError } from "../form/entries.ts";

/** The actor's side of an opposed check, while the opponent's die is not known. */
export interface RolledAlone {
  readonly die: number;
  readonly total: number;
  readonly outcome?: undefined;
  readonly success?: undefined;
}

/** What a die that was rolled, typed or taken has come to. */
export type Happened = Result | Taken | RolledAlone;

export const NO_REROLL = { reroll: undefined, opponentReroll: undefined } as const;
export const NO_DICE = { die: undefined, opponentDie: undefined, taken: undefined, ...NO_REROLL } as const;

/** Throws an InputError that names the entry, unless it is empty or one of a die's faces. */
export function faceOf(entries: Entries, name: string): number | undefined {
  const entry = entries.get(name);
  if (isBlank(entry)) return undefined;
  const value = entry?.value;
  const face = typeof value === "string" && /^\s*\+?\d+\s*$/.test(value) ? Number(value) : value;
  return requireNumber(name, face, { min: 1, max: FACES });
}

/** A die that was thrown at the table, and typed in or set by the page, outlasts a press of Roll. */
function givenOpponentDie(entries: Entries): Entry | undefined {
  const entry = entries.get("opponentDie");
  const wasRolledHere = entry?.origin === "reader" && typeof entry.value === "number";
  return wasRolledHere || isBlank(entry) ? undefined : entry;
}

/** The entries that give this result again. */
export function diceOf({ die, opponentDie, rerolls }: Result): Changes {
  const [reroll, opponentReroll] = rerolls?.at(-1) ?? [];
  return { die, opponentDie, taken: undefined, reroll, opponentReroll };
}

export function rollDice(attempt: Attempt, entries: Entries, dice: Dice): Changes {
  const isGiven = attempt.opponent !== undefined && givenOpponentDie(entries) !== undefined;
  const faces = [undefined, isGiven ? faceOf(entries, "opponentDie") : undefined];
  const { opponentDie, ...own } = diceOf(attempt.roll({ roll: (sides) => faces.shift() ?? dice.roll(sides) }));
  return isGiven ? own : { ...own, opponentDie };
}

export function takeDice(taken: 10 | 20, entries: Entries): Changes {
  return { die: undefined, taken, ...NO_REROLL, ...(!givenOpponentDie(entries) && { opponentDie: undefined }) };
}

function firstThrow(attempt: Attempt, entries: Entries): Happened | undefined {
  const die = faceOf(entries, "die");
  const opponentDie = faceOf(entries, "opponentDie");
  if (die === undefined) {
    const taken = entries.get("taken")?.value;
    const take = taken === 10 || taken === 20 ? attempt.take(taken, { opponentDie }) : undefined;
    return take?.blocked ? undefined : take;
  }
  if (!attempt.opponent || opponentDie !== undefined) return attempt.resolve({ die, opponentDie });
  return { die, total: attempt.resolve({ die, opponentDie: 1 }).total };
}

/** What the dice of the form come to. A reroll decides only the tie: the first throw still meets or misses the DC. */
export function resultOf(attempt: Attempt, entries: Entries): Happened | undefined {
  const first = firstThrow(attempt, entries);
  if (first?.outcome?.id !== "tie") return first;
  const rerolls = [faceOf(entries, "reroll"), faceOf(entries, "opponentReroll")];
  if (rerolls.includes(undefined) || rerolls[0] === rerolls[1]) return first;
  const faces = [first.die, faceOf(entries, "opponentDie"), ...rerolls];
  return { ...first, ...attempt.roll({ roll: () => faces.shift() as number }) };
}

/** Whether the first throw is a tie, whatever a reroll has made of it. */
export function isTied(attempt: Attempt, entries: Entries): boolean {
  return noteError(entries, new Map(), undefined, () => firstThrow(attempt, entries))?.outcome?.id === "tie";
}
