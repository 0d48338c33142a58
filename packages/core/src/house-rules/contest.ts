import type { Task } from "../engine/task.ts";
import type { TermSpec } from "../engine/terms.ts";
import { hasCondition } from "./conditions.ts";
import type { Context } from "./context.ts";
import type { TaskEntry } from "./format.ts";
import type { Path } from "./problem.ts";

/** Whether some term gives a number in every situation. */
const isSteady = (terms: readonly TermSpec[], { inputs }: Task): boolean =>
  terms.some((term) => {
    const input = inputs[term.input ?? ""];
    const isGiven = !input || (input.kind !== "flag" && input.default !== undefined && !input.onlyIf);
    return isGiven && !hasCondition(term) && typeof term.value !== "function";
  });

/** Whether the task has something to beat, which results can follow. */
export const hasMargin = ({ dc, opposed }: Task): boolean => dc.length > 0 || opposed !== undefined;

/** Refuses changes that would leave a task with nothing to beat, or that its outcomes would never notice. */
export function checkContest(entry: TaskEntry, before: Task, after: Task, path: Path, { report }: Context): void {
  const dcPath = [...path, "dc"];
  if (entry.opponent && !before.opposed) {
    report.add([...path, "opponent"], `Nobody opposes ${before.id}, so "opponent" would do nothing. Use "dc".`);
  }
  if (report.lacks(...dcPath)) return;
  const isNew = path[0] === "newTasks";
  const gainsDc = before.dc.length === 0 && after.dc.length > 0;
  if (gainsDc && before.opposed) {
    report.add(dcPath, `${before.id} is rolled against an opponent, not a DC. Add a term under "opponent".`);
  } else if (gainsDc && !isNew && !entry.results) {
    report.add(dcPath, `${before.id} has no DC, and its outcomes would ignore one. Give it "results" as well.`);
  } else if (entry.dc !== undefined && after.dc.length === 0 && (isNew || before.dc.length > 0)) {
    report.add(dcPath, `This leaves ${before.id} with no DC. Give it one, as in "base": 15.`);
  } else if (entry.dc !== undefined && (gainsDc || isSteady(before.dc, before)) && !isSteady(after.dc, after)) {
    report.add(
      dcPath,
      `This leaves ${before.id} with no DC at times. Add a term that always applies, as in "base": 15.`,
    );
  } else if (entry.results && !hasMargin(after)) {
    report.add(
      [...path, "results"],
      `${before.id} has no DC and no opponent, so there is no margin for results to follow.`,
    );
  }
}
