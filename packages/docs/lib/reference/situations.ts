import { type Attempt, check, type Input, type InputValue, type Task } from "@skillwright/core";
import type { Values } from "@skillwright/core/internal";
import { ANYONE } from "@skillwright/core/internal";

/** Every task takes these, so the page of general rules tells of them once. */
export const GENERAL_INPUTS = ["situationalModifier", "checkModifier", "conditions", "helpers", "threatened"];

function otherValuesOf(input: Input | undefined, usual: InputValue = input?.default): InputValue[] {
  if (input?.kind === "choice") return input.rows.map(({ id }) => id).filter((id) => id !== usual);
  if (input?.kind === "flag") return [!usual];
  // Doubling is enough to show whether a number matters.
  return input ? [Math.min(input.max, 2 * Number(usual || 1))] : [];
}

export interface Situation {
  readonly inputs: Values;
  readonly attempt: Attempt;
}

/** The task's example, then the same with each named input changed in turn. Each of them calls for a roll. */
export function situationsOf(task: Task, names: readonly string[]): Situation[] {
  const changes = names.flatMap((name) =>
    otherValuesOf(task.inputs[name], task.example?.[name]).map((value) => ({ [name]: value })),
  );
  return [{}, ...changes]
    .map((change) => ({ ...task.example, ...change }))
    .map((inputs) => ({ inputs, attempt: check(task, inputs, ANYONE) }))
    .filter(({ attempt }) => !attempt.blocked && !attempt.automatic);
}
