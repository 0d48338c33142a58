// The dice of a check are entries like any other, so a page can set them and a reader can type over them.
import type { Attempt, Result, Taken } from "@skillwright/core";
import { randomDice } from "@skillwright/core/internal";
import { type Changes, type Entries, type Entry, isBlank } from "../form/entries.ts";
import type { RolledAlone } from "./view.ts";

export const NO_REROLL = { reroll: undefined, opponentReroll: undefined } as const;
export const NO_DICE = { die: undefined, opponentDie: undefined, taken: undefined, ...NO_REROLL } as const;
export const DICE_NAMES: readonly string[] = Object.keys(NO_DICE);

/** Text that is no number is passed on as it is, for the core to name in its error. */
export function faceOf(entry: Entry | undefined): number | undefined {
  if (isBlank(entry)) return undefined;
  const value = entry?.value;
  return (typeof value === "string" && /^\s*\+?\d+\s*$/.test(value) ? Number(value) : value) as number;
}

/** A die that was thrown at the table, and typed in or set by the page, outlasts a press of Roll. */
function givenOpponentDie(entries: Entries): Entry | undefined {
  const entry = entries.get("opponentDie");
  const wasRolledHere = entry?.origin === "reader" && typeof entry.value === "number";
  return wasRolledHere || isBlank(entry) ? undefined : entry;
}

export function rollDice(attempt: Attempt, entries: Entries): Changes {
  const given = attempt.opponent && givenOpponentDie(entries);
  const faces = [undefined, faceOf(given)];
  const { die, opponentDie, rerolls } = attempt.roll({ roll: (sides) => faces.shift() ?? randomDice.roll(sides) });
  const [reroll, opponentReroll] = rerolls?.at(-1) ?? [];
  return { die, taken: undefined, reroll, opponentReroll, ...(!given && { opponentDie }) };
}

export function takeDice(taken: 10 | 20, entries: Entries): Changes {
  return { die: undefined, taken, ...NO_REROLL, ...(!givenOpponentDie(entries) && { opponentDie: undefined }) };
}

function firstThrow(attempt: Attempt, entries: Entries): Result | Taken | RolledAlone | undefined {
  const die = faceOf(entries.get("die"));
  const opponentDie = faceOf(entries.get("opponentDie"));
  if (die === undefined) {
    const taken = entries.get("taken")?.value;
    const take = taken === 10 || taken === 20 ? attempt.take(taken, { opponentDie }) : undefined;
    return take?.blocked ? undefined : take;
  }
  if (!attempt.opponent || opponentDie !== undefined) return attempt.resolve({ die, opponentDie });
  return { die, total: attempt.resolve({ die, opponentDie: 1 }).total };
}

/** What the dice of the form come to. A reroll decides only the tie: the first throw still meets or misses the DC. */
export function resultOf(attempt: Attempt, entries: Entries): Result | Taken | RolledAlone | undefined {
  const first = firstThrow(attempt, entries);
  const rerolls = [faceOf(entries.get("reroll")), faceOf(entries.get("opponentReroll"))];
  if (first?.outcome?.id !== "tie" || rerolls.includes(undefined) || rerolls[0] === rerolls[1]) return first;
  const faces = [first.die, faceOf(entries.get("opponentDie")), ...rerolls];
  return { ...first, ...attempt.roll({ roll: () => faces.shift() as number }) };
}
