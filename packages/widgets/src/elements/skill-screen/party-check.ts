// One check, for every member of the party.
import type { Attempt, CheckReading, Opponent, Ruleset, Task } from "@skillwright/core";
import { FACES, opposingSkillId, randomDice } from "@skillwright/core/internal";
import { resultOf, rollDice, takeDice } from "../../check/dice.ts";
import { readInputs } from "../../check/read-check.ts";
import type { CheckView, InputValues } from "../../check/view.ts";
import { type Entries, type Errors, exampleEntries } from "../../form/entries.ts";
import { pickedOpponent } from "../../opponents/pick.ts";
import type { Member } from "../../party/format.ts";
import { type MemberCheck, memberCheck } from "../../party/member-check.ts";

/** Each member's dice, by their id. They outlast a change of DC, so the DM can roll first and judge after. */
export type PartyDice = ReadonlyMap<string, Entries>;

export interface MemberTry extends MemberCheck {
  readonly result: CheckView["result"];
  /** Why they cannot take the 10 or 20 that was asked for. */
  readonly refusal: string | undefined;
}

export interface PartyCheck {
  readonly task: Task;
  readonly inputs: InputValues;
  readonly opponent: Opponent | undefined;
  readonly take: 10 | 20 | undefined;
  /** False for a plain check with no DC, which gives only totals. */
  readonly hasTarget: boolean;
  /** The best result first, or before a roll the best chance. Empty while a field is wrong. */
  readonly tries: readonly MemberTry[];
}

interface Table {
  readonly ruleset: Ruleset;
  readonly members: readonly Member[];
  readonly entries: Entries;
  readonly errors: Errors;
  readonly dice: PartyDice;
}

export const canTry = (attempt: Attempt | undefined): attempt is Attempt => attempt !== undefined && !attempt.blocked;

/** Lower than any total. */
const LAST = -1e6;

function rankOf({ attempt, result }: MemberTry, isRolled: boolean): number {
  if (!canTry(attempt)) return LAST;
  if (attempt.automatic) return -LAST;
  return isRolled ? (result?.total ?? LAST) : attempt.bonus.total;
}

export function partyCheck(reading: CheckReading, { ruleset, members, entries, errors, dice }: Table): PartyCheck {
  const { task, take } = reading;
  const inputs = readInputs(task, entries, errors, { ...(task.opposed && { opponentNpc: true }), ...reading.inputs });
  // A bonus that was typed for this very check speaks over the opponent who was picked before.
  const picked = opposingSkillId(task) && inputs.opponentBonus === undefined ? pickedOpponent(entries) : undefined;
  const opponent = picked && { actor: picked.actor, ruleset };
  const tries = (errors.size > 0 ? [] : members).map((member): MemberTry => {
    const checked = memberCheck({ task, inputs, opponent }, member);
    const { attempt } = checked;
    const own = dice.get(member.id);
    return {
      ...checked,
      result: canTry(attempt) && own ? resultOf(attempt, own) : undefined,
      refusal: take && attempt?.take(take).blocked?.reason,
    };
  });
  return {
    task,
    inputs,
    opponent,
    take,
    hasTarget: task.general !== "check" || inputs.dc !== undefined,
    tries: tries.sort((a, b) => rankOf(b, dice.size > 0) - rankOf(a, dice.size > 0)),
  };
}

/** Each member throws their own die. An opponent throws one, against them all. */
export function throwDice({ tries, take }: PartyCheck): PartyDice {
  const shared = exampleEntries({ opponentDie: randomDice.roll(FACES) });
  const diceOf = (attempt: Attempt): Entries => {
    const own = take ? takeDice(take, new Map(shared)) : rollDice(attempt, new Map(shared));
    return new Map([...shared, ...exampleEntries(own)]);
  };
  return new Map(tries.flatMap(({ member, attempt }) => (canTry(attempt) ? [[member.id, diceOf(attempt)]] : [])));
}
