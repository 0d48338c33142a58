import { quote } from "../engine/input-error.ts";
import type { ChoiceInput, NumberInput, Row } from "../engine/inputs.ts";
import { describeRange } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import type { Context } from "./context.ts";
import type { RowEntries } from "./format.ts";
import { emptyTable, finderOf, newId } from "./names.ts";
import { changeOnce, isCounted } from "./patches.ts";
import { asWritten } from "./phrases.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";
import { takesNewRows } from "./try-rows.ts";

type RowChanges = Record<string, { readonly label?: string; readonly value: number } | null>;

/** The changes to one table. Rows added come first, so that the layer puts them at the table's end. */
export function readRows(
  entries: RowEntries,
  name: string,
  input: ChoiceInput | NumberInput,
  path: Path,
  report: Report,
): RowChanges {
  const { rows = [] } = input;
  const findRow = finderOf(rows, ({ id }) => id);
  const findLabel = finderOf(rows, ({ label }) => label);
  const [added, changed]: [RowChanges, RowChanges] = [emptyTable(), emptyTable()];
  for (const [key, given] of Object.entries(entries)) {
    const here = [...path, key];
    const old = findRow(key);
    const row = typeof given === "number" ? { value: given } : given;
    if (row && input.kind === "number" && (row.value < input.min || row.value > input.max)) {
      report.add(here, `${quote(key)} cannot be ${row.value}. "${name}" takes ${describeRange(input)}.`);
    } else if (old) {
      changed[old.id] = row;
    } else if (!row || (rows.length > 0 && (!row.label || findLabel(key)))) {
      // In a table that has rows, only a label shows that a new name is no slip.
      const advice =
        row && !findLabel(key) ? `To add a row, write ${asWritten({ label: key, value: row.value })}.` : "";
      if (!report.lacks(...here)) report.unknown(here, key, `a row of "${name}"`, () => rows, advice);
    } else if (newId(key)) {
      changeOnce<RowChanges[string]>(added, newId(key), { label: row.label ?? key, value: row.value }, here, report);
    } else {
      report.add(here, `${quote(key)} cannot name a row, as it could pass for a number. Add a word to it.`);
    }
  }
  return Object.assign(added, changed);
}

/** Whether a table's numbers matter. A rule of the task's own may read those of a table that no term counts. */
export const hasNumbers = (task: Task, name: string, rows: readonly Row[]): boolean =>
  isCounted(task, name) || rows.some(({ value }) => value !== 0);

/** Refuses a row that the task would not know, a number that it would not count, and a choice with no row left. */
function checkChoice(
  changes: RowChanges,
  task: Task,
  name: string,
  { rows }: ChoiceInput,
  path: Path,
  report: Report,
): void {
  const counted = isCounted(task, name);
  const uncounted = `No term of ${task.id} counts "${name}"`;
  const olds = new Set(rows.map(({ id }) => id));
  const added = Object.keys(changes).find((id) => !olds.has(id));
  if (added && !(counted && takesNewRows(task, name))) {
    const cause = counted ? `${task.id} has a rule for each row of "${name}"` : uncounted;
    const advice = "Add an input and a term of your own, or a new task.";
    report.add(path, `${cause}, so its outcomes would not know "${added}". ${advice}`);
  }
  const idle = !hasNumbers(task, name, rows) && rows.find(({ id }) => changes[id]?.value);
  if (idle) {
    const advice = `Add a term with "when": ${asWritten({ [name]: idle.id })}.`;
    report.add(path, `${uncounted}, so a number for "${idle.id}" would do nothing. ${advice}`);
  }
  const isEmptied = rows.every(({ id }) => changes[id] === null) && !Object.values(changes).some(Boolean);
  if (isEmptied && !report.lacks(...path)) {
    report.add(path, `This removes every row of "${name}", and a choice needs at least one.`);
  }
}

/** Changes the table of one of a task's inputs. */
export function compileRows(
  entries: RowEntries,
  task: Task,
  name: string,
  path: Path,
  { report, patches }: Context,
): void {
  const input = task.inputs[name];
  if (!input || input.kind === "flag") {
    report.add(path, `"${name}" is only on or off, so it has no rows. Change the term that counts it.`);
    return;
  }
  const changes = readRows(entries, name, input, path, report);
  if (input.kind === "choice") checkChoice(changes, task, name, input, path, report);
  const patch = patches.task(task);
  const merged: RowChanges = Object.assign(emptyTable(), patch.rows?.[name]);
  for (const [id, row] of Object.entries(changes)) changeOnce(merged, id, row, path, report);
  patch.rows = { ...patch.rows, [name]: merged };
}
