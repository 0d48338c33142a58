import { check } from "../checks/check.ts";
import { InputError } from "../engine/input-error.ts";
import type { Input, Inputs, InputValue, Values } from "../engine/inputs.ts";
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
  const { inputs } = given;
  const situations = Object.entries(inputs).flatMap(([other, input]) =>
    otherValues(input).map((value) => ({ ...switchesFor(inputs, other), [other]: value })),
  );
  return situations.every((situation) => {
    const values = { ...switchesFor(inputs, name), ...situation, [name]: TRIAL_ROW };
    return isSound(task, values, -100) && isSound(task, values, 200);
  });
}
