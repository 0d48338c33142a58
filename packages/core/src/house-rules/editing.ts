// What the site's workbench must know to offer only changes that load, and to find them in a file. It is not promised.
import type { Row } from "../engine/inputs.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import type { Term } from "../engine/terms.ts";
import { SAVE_SCORE_BASE } from "../layers/layer.ts";
import { hasCondition } from "./conditions.ts";
import type { TermEntry } from "./format.ts";
import { isCounted } from "./patches.ts";
import { BASE } from "./read-term.ts";
import { Report } from "./report.ts";
import { hasNumbers } from "./rows.ts";
import { Targets } from "./targets.ts";
import { saveScoreTerms } from "./terms.ts";
import { rowCounts, takesNewRows } from "./try-rows.ts";

export { describeRange, type Range } from "../engine/require.ts";
export { termLabel } from "../engine/terms.ts";
export { saveScoreBaseIn } from "./compile.ts";
export { hasMargin } from "./contest.ts";
export { AMOUNTS, COUNTS, SAVE_SCORE_BASES } from "./format.ts";
export { findName } from "./names.ts";
export { MOST_BYTES, parseFile } from "./syntax.ts";
export { skillIndex } from "./targets.ts";
export { readResultKey } from "./task-words.ts";
export { BASE, type Term };

/** Looks a task up under any name that a file may give it. */
export function taskIndex(ruleset: Ruleset): (name: string) => Task | undefined {
  const targets = new Targets(ruleset, new Report(""), () => false);
  return (name) => targets.findTask(name);
}

/** Aid is never rolled for a skill that takes none. */
export const isNeverRolled = ({ general, skill }: Task): boolean => general === "aid" && skill.noAid !== undefined;

/** Whether another number for this row would count. On a number input, a row is itself the number. */
export function canChangeRow(task: Task, name: string, row: Row): boolean {
  const input = task.inputs[name];
  if (input?.kind !== "choice") return true;
  return hasNumbers(task, name, input.rows) && rowCounts(task, name, row);
}

/** Whether a new row of this input would count. On a number, it is a named choice. */
export function canAddRow(task: Task, name: string): boolean {
  const kind = task.inputs[name]?.kind;
  return isCounted(task, name) && (kind === "number" || (kind === "choice" && takesNewRows(task, name)));
}

/** The terms of a DC that are one number each: no rule, no table, and no part of a save score's base. */
export function numberTerms({ dc, inputs }: Task): (Term & { readonly value: number })[] {
  const saveScore = saveScoreTerms(dc);
  return dc.filter((term): term is Term & { readonly value: number } => {
    const isTable = inputs[term.input ?? ""]?.kind === "choice";
    const isSaveScoreBase = term.id === SAVE_SCORE_BASE || (term.id === BASE && saveScore.length > 0);
    return typeof term.value === "number" && !isTable && !isSaveScoreBase;
  });
}

/** What a file writes to give a term another number, and leave the rest of it as it is. */
export function termEntry(term: Term, value: number): number | TermEntry {
  const { input, per } = term;
  if (!input && !hasCondition(term)) return value;
  return { ...(input && { input }), value, ...(per && { per }), ...(hasCondition(term) && { when: "unchanged" }) };
}
