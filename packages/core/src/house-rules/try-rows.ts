import { check } from "../checks/check.ts";
import { InputError } from "../engine/input-error.ts";
import type { Input, Inputs, InputValue, Row, Values } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import { patchTask } from "../layers/patch-task.ts";

const TRIAL_ROW = "trial-row";

/** The values that make an input matter. */
function switchesFor(inputs: Inputs, name: string): Values {
  const conditions = Object.entries(inputs[name]?.onlyIf ?? {});
  return Object.assign(
    {},
    ...conditions.map(([other, [value]]) => ({ ...switchesFor(inputs, other), [other]: value })),
  );
}

function otherValues(input: Input): InputValue[] {
  if (input.kind === "flag") return [!input.default];
  return input.kind === "number" ? [input.max] : input.rows.map(({ id }) => id);
}

/** One input at a row, with each value of each other input in turn. */
function situationsWith(inputs: Inputs, name: string, row: string): Values[] {
  return Object.entries(inputs).flatMap(([other, input]) =>
    otherValues(input).map((value) => ({
      ...switchesFor(inputs, name),
      ...switchesFor(inputs, other),
      [other]: value,
      [name]: row,
    })),
  );
}

function isSound(task: Task, inputs: Values, bonus: number): boolean {
  try {
    const attempt = check(task, inputs, { bonus });
    const { outcome } = attempt.resolve({ die: 10, opponentDie: 10 });
    const totals = [attempt.bonus, attempt.dc, attempt.opponent].map((side) => side?.total ?? 0);
    const parts = [...Object.values(outcome), attempt.time.text, attempt.retry.text, ...attempt.notes, ...totals];
    return !/undefined|NaN/.test(parts.map(String).join());
  } catch (error) {
    // What a look-up of a missing row throws.
    if (error instanceof TypeError || error instanceof InputError) return false;
    throw error;
  }
}

/**
 * Whether a task still gives sound answers when one of its tables gains a row, whatever any one other input says.
 * Only running it can tell, since a task's own functions may look a row up by its id.
 */
export function takesNewRows(given: Task, name: string): boolean {
  const task = patchTask(given, { rows: { [name]: { [TRIAL_ROW]: { value: 1 } } } }, "");
  return situationsWith(given.inputs, name, TRIAL_ROW).every(
    (values) => isSound(task, values, -100) && isSound(task, values, 200),
  );
}

function answerOf(task: Task, inputs: Values, bonus: number): string {
  const attempt = check(task, inputs, { bonus });
  if (attempt.blocked) return "blocked";
  const totals = [attempt.bonus, attempt.dc, attempt.opponent].map((side) => side?.total);
  return JSON.stringify([totals, attempt.resolve({ die: 10, opponentDie: 10 }).outcome]);
}

/** Whether a row's number can change an answer. Some rows only switch to another term, or forbid the check. */
export function rowCounts(task: Task, name: string, { id, value }: Row): boolean {
  const changed = patchTask(task, { rows: { [name]: { [id]: { value: value + 1 } } } }, "");
  return situationsWith(task.inputs, name, id).some((values) =>
    [0, 200].some((bonus) => answerOf(task, values, bonus) !== answerOf(changed, values, bonus)),
  );
}
