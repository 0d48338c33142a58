import { type Attempt, InputError } from "@skillwright/core";
import { checkWithOdds } from "../check/read-check.ts";
import type { CheckView, InputValues } from "../check/view.ts";
import type { Member } from "./format.ts";
import { personalInputs } from "./personal.ts";

/** One member's try at the check. */
export interface MemberCheck {
  readonly member: Member;
  readonly label: string;
  /** The member's better skill, where the check offers a choice. */
  readonly skillName?: string;
  readonly inputs: InputValues;
  /** All that a roll depends on, so that the roll goes when any of it changes. */
  readonly key: string;
  /** Absent where this ruleset cannot read the member. */
  readonly attempt: Attempt | undefined;
  readonly error?: string;
}

export function memberCheck(
  { task, inputs: shared, opponent }: Pick<CheckView, "task" | "inputs"> & Partial<Pick<CheckView, "opponent">>,
  member: Member,
): MemberCheck {
  const inputs = { ...personalInputs(member, task), ...shared };
  const key = JSON.stringify([member, inputs, task.id, task.skill.rules.name]);
  const named = { member, label: member.actor.name ?? member.id, inputs, key };
  try {
    return { ...named, attempt: checkWithOdds(task, inputs, member.actor, opponent) };
  } catch (error) {
    // One member whom this ruleset cannot read must not hide the others.
    if (!(error instanceof InputError)) throw error;
    return { ...named, attempt: undefined, error: error.message };
  }
}
