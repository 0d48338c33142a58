import { type Attempt, check, type InputValue, type Task } from "@skillwright/core";

export type Values = Readonly<Record<string, InputValue>>;

/** An actor who states nothing else is assumed to have any training, class or feat that a task needs. */
export const ANYONE = { bonus: 0 };

/** A step that is enough to show whether a number matters. */
const NUDGE = 5;

function otherValuesOf(task: Task, name: string): InputValue[] {
  const input = task.inputs[name];
  if (input?.kind === "choice") return input.rows.map(({ id }) => id);
  if (input?.kind === "flag") return [!input.default];
  return input ? [Math.min(input.max, Number(task.example?.[name] ?? input.default ?? 0) + NUDGE)] : [];
}

/** The task's example, then the same with each main input changed in turn. Each of them calls for a roll. */
export function situationsOf(task: Task): { inputs: Values; attempt: Attempt }[] {
  const changes = [...task.main, "opponentBonus"].flatMap((name) =>
    otherValuesOf(task, name).map((value) => ({ [name]: value })),
  );
  return [{}, ...changes]
    .map((change) => ({ ...task.example, ...change }))
    .map((inputs) => ({ inputs, attempt: check(task, inputs, ANYONE) }))
    .filter(({ attempt }) => !attempt.blocked && !attempt.automatic);
}
