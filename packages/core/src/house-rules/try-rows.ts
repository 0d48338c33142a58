import { check } from "../engine/check.ts";
import type { Inputs, Values } from "../engine/inputs.ts";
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

/**
 * Whether a task still gives sound answers when one of its tables gains a row.
 * Only running it can tell, since a task's own functions may look a row up by its id.
 */
export function takesNewRows(given: Task, name: string): boolean {
  const task = patchTask(given, { rows: { [name]: { [TRIAL_ROW]: { value: 1 } } } }, "");
  try {
    return [-100, 200].every((bonus) => {
      const attempt = check(task, { ...switchesFor(task.inputs, name), [name]: TRIAL_ROW }, { bonus });
      const { outcome } = attempt.resolve({ die: 10, opponentDie: 10 });
      const parts = [...Object.values(outcome), attempt.time.text, attempt.retry.text, ...attempt.notes];
      return !/undefined|NaN/.test([...parts, attempt.bonus.total, attempt.dc?.total ?? 0].map(String).join());
    });
  } catch {
    return false;
  }
}
