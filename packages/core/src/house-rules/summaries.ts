import { skillName } from "../engine/rules.ts";
import type { Task } from "../engine/task.ts";
import { numeral } from "../engine/wording.ts";
import type { TaskPatch } from "../layers/layer.ts";
import { patchTask } from "../layers/patch-task.ts";
import { hasCondition } from "./conditions.ts";
import type { Context } from "./context.ts";
import { TERM_LIST_KEYS } from "./patches.ts";

const CHANGED = "The house rules change this, and the breakdown has the figures in use.";

/** The parts of a task that a summary may state. */
const STATED = [...TERM_LIST_KEYS, "rows", "results", "time", "retry", "secret"] as const;

function dcText({ dc }: Task): string {
  const [only] = dc;
  if (dc.length === 1 && typeof only?.value === "number" && !only.input && !hasCondition(only)) {
    return `DC ${numeral(only.value)}`;
  }
  return "the DC that the breakdown works out";
}

function newSummary(task: Task, { results = [] }: TaskPatch): string {
  const { dc, opposed, skill } = task;
  const targets = [
    dc.length > 0 && dcText(task),
    opposed && `an opponent's ${skillName(skill.rules, opposed.skill)} check`,
  ].filter(Boolean);
  const rule = `Your ${skill.name} check is set against ${targets.join(" and ")}.`;
  return results.some(({ by }) => by > 0) ? `${rule} What happens depends on how far you succeed or fail.` : rule;
}

/** Gives each new task a summary, and keeps a changed task's from passing for the rule in use. */
export function writeSummaries({ targets, patches, source }: Context, newIds: readonly (string | undefined)[]): void {
  for (const task of targets.ruleset.tasks) {
    const patch = patches.skills[task.skill.id]?.tasks[task.id];
    if (!patch) continue;
    if (newIds.includes(task.id)) {
      patches.task(task).summary = newSummary(patchTask(task, patch, source), patch);
    } else if (STATED.some((key) => key in patch)) {
      patches.task(task).alsoSummary = CHANGED;
    }
  }
}
