import { InputError, type Task } from "@skillwright/core";
import { FACES } from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import { type Check, checkWithOdds, triedCheck } from "../check/read-check.ts";
import type { InputValues } from "../form/read-entries.ts";
import type { Reader } from "../form/reader.ts";
import type { Asked } from "../help/trying.ts";
import type { Facing } from "../people/opponents.ts";
import { personalInputs } from "../people/personal.ts";

/** One way to meet a check. */
export interface Way {
  readonly task: Task;
  readonly inputs: InputValues;
  /** Its skill's name, where the check offers a choice. */
  readonly name?: string | undefined;
}

/** One character's try at a check. */
export interface MemberCheck {
  readonly way: Way;
  /** With what is saved with the character, such as tools. */
  readonly inputs: InputValues;
  /** Absent where this ruleset cannot read the character. */
  readonly attempt: Check | undefined;
  readonly error?: string;
  /** Set where the row offers advice. */
  readonly asked?: Asked;
  /** The same try without the advice, while some is being tried. */
  readonly untried?: MemberCheck;
}

export const canTry = (attempt: Check | undefined): attempt is Check => attempt !== undefined && !attempt.blocked;

/** Whoever resists the party is an NPC, unless someone says otherwise. */
export const againstNpc = (task: Task, inputs: InputValues, opponent: Facing | undefined): InputValues => ({
  ...(task.opposed && { opponentNpc: opponent?.actor.npc ?? true }),
  ...inputs,
});

/** Every widget works a member out by this, so they have one bonus everywhere. */
export function memberCheck(way: Way, member: Member, opponent?: Facing): MemberCheck {
  const inputs = { ...personalInputs(member, way.task), ...way.inputs };
  try {
    return { way, inputs, attempt: checkWithOdds(way.task, inputs, member.actor, opponent) };
  } catch (error) {
    // One member whom this ruleset cannot read must not hide the others.
    if (!(error instanceof InputError)) throw error;
    return { way, inputs, attempt: undefined, error: error.message };
  }
}

/** The chance of success, which a die that the opponent has thrown already changes. A tie is won half the time. */
export function chanceOf(attempt: Check, opponentDie: number | undefined): number | undefined {
  if (!attempt.opponent || opponentDie === undefined) return attempt.odds().success;
  const results = Array.from({ length: FACES }, (_, index) => attempt.resolve({ die: index + 1, opponentDie }));
  return (
    results.reduce((wins, { outcome, success }) => wins + (outcome.id === "tie" ? 0.5 : Number(success)), 0) / FACES
  );
}

export function withAdvice(untried: MemberCheck, asked: Asked, trying: Reader["trying"]): MemberCheck {
  const attempt = triedCheck(asked, trying);
  return { ...untried, asked, ...(attempt && { attempt, untried }) };
}

/** The likelier first. The bonus decides between two that are both certain, or both hopeless. */
export function byProspects({ attempt: one }: MemberCheck, { attempt: other }: MemberCheck): number {
  if (!canTry(one) || !canTry(other)) return Number(canTry(other)) - Number(canTry(one));
  return (other.odds().success ?? 0) - (one.odds().success ?? 0) || other.bonus.total - one.bonus.total;
}

export const bestCheck = (ways: readonly Way[], member: Member, opponent?: Facing): MemberCheck =>
  ways.map((way) => memberCheck(way, member, opponent)).sort(byProspects)[0] as MemberCheck;
