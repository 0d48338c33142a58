// Throwing dice for the rows of a party's roll.
import type { Dice } from "@skillwright/core";
import { FACES, type HelpfulChange } from "@skillwright/core/internal";
import { resultOf } from "../check/dice.ts";
import type { Changes } from "../form/entries.ts";
import { inTurn, opening, type Step, type Throw, withChanges } from "../form/reader.ts";
import { type Asked, HELP_PANEL, tryingChange } from "../help/trying.ts";
import type { PartyRoll, TryRow } from "./party-roll.ts";

/** A roll, a take, or the text of a die that was thrown at the table. */
export type How = "roll" | 10 | 20 | { readonly typed: string };

/** By the key of its row. */
export type Throws = ReadonlyMap<string, Throw>;

export const throwOf = ({ key, opponent }: PartyRoll, { member }: TryRow, dice: Changes, rollId?: string): Throw => ({
  rollId,
  checkKey: key,
  member,
  opponent: opponent && { id: opponent.id, actor: opponent.actor },
  dice: withChanges(new Map(), dice),
});

function tieBreak(dice: Dice): Changes {
  const [reroll, opponentReroll] = [dice.roll(FACES), dice.roll(FACES)];
  return reroll === opponentReroll ? tieBreak(dice) : { reroll, opponentReroll };
}

/** Every die that could come to matter is thrown, so the DM can roll first and set the check after. */
function diceFor(how: How, opponentDie: number, dice: Dice): Changes {
  const own = typeof how === "number" ? { taken: how } : { die: how === "roll" ? dice.roll(FACES) : how.typed };
  return { ...own, opponentDie, ...tieBreak(dice) };
}

/** An opponent rolls once against everyone. A character's second try is a new contest, but a corrected die is not. */
export function throwOne(roll: PartyRoll, row: TryRow, how: How, dice: Dice, rollId?: string): Throws {
  const isNewContest = row.thrown !== undefined && typeof how !== "object";
  const ownContest = row.thrown?.dice.get("opponentDie")?.value;
  const known = typeof ownContest === "number" ? ownContest : roll.opponentDie;
  const opponentDie = roll.standingDie ?? (isNewContest ? undefined : known) ?? dice.roll(FACES);
  return new Map([[row.key, throwOf(roll, row, diceFor(how, opponentDie, dice), rollId)]]);
}

/** Each who may do so rolls or takes, against one die of the opponent's. */
export function throwAll(roll: PartyRoll, how: "roll" | 10 | 20, dice: Dice, newId: () => string): Throws {
  const opponentDie = roll.standingDie ?? dice.roll(FACES);
  const able = roll.rows.filter(({ canRoll, takes }) =>
    how === "roll" ? canRoll : takes.some(({ number }) => number === how),
  );
  return new Map(able.map((row) => [row.key, throwOf(roll, row, diceFor(how, opponentDie, dice), newId())]));
}

export const keepingThrows =
  (added: Throws): Step =>
  (reader) => {
    const earlier = [...(reader.rolled.throws ?? [])].filter(([key]) => !added.has(key));
    return { ...reader, rolled: { ...reader.rolled, throws: new Map([...earlier, ...added]) } };
  };

export const forgettingThrow =
  ({ key }: Pick<TryRow, "key">): Step =>
  (reader) => {
    const others = [...(reader.rolled.throws ?? [])].filter(([each]) => each !== key);
    return { ...reader, rolled: { ...reader.rolled, throws: new Map(others) } };
  };

/** A roll for everyone takes the place of all before it, and sets the rows' order. */
export function keepingAllThrows({ rows }: PartyRoll, throws: Throws): Step {
  const totalOf = ({ key, next }: TryRow): number => {
    const thrown = throws.get(key);
    return (thrown && resultOf(next.attempt, thrown.dice)?.total) ?? Number.MIN_SAFE_INTEGER;
  };
  const order = rows.toSorted((a, b) => totalOf(b) - totalOf(a)).map(({ key }) => key);
  return (reader) => ({ ...reader, rolled: { throws, order } });
}

export const rowPanel = (key: string): string => `sources of ${key}`;
export const rowHelpPanel = (key: string): string => `${HELP_PANEL} for ${key}`;

/** Opens "What would help?" in a character's row, whether or not they can try. */
export const openingHelp = (key: string, isOpen = true): Step =>
  inTurn(opening(rowPanel(key), isOpen), opening(rowHelpPanel(key), isOpen));

/** Opens it for the likeliest character alone or, where nobody can try, for the first whom advice might let. */
export function openingBestHelp({ rows, refusals }: PartyRoll): Step {
  const refused = refusals.flatMap(({ advisable }) => advisable.map(({ asked }) => asked.who));
  const keys = [...rows.map(({ key }) => key), ...refused];
  return inTurn(...keys.map((key, place) => openingHelp(key, place === 0)));
}

/** Their dice were thrown for the check as it was, and the log must keep them so. */
export const tryingInRow = (asked: Asked, change?: HelpfulChange): Step =>
  inTurn(tryingChange(asked, change), forgettingThrow({ key: asked.who }), openingHelp(asked.who));
