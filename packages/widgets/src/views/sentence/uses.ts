// The uses of a skill that a reader can pick, each at the page's DC.
import type { Task } from "@skillwright/core";
import { canStateDc, limitAtDc } from "@skillwright/core/internal";
import { abilityRolled } from "../check/ability.ts";
import { plainTask, tasksUnder } from "../check/choose-task.ts";
import { headerList } from "../check/picking.ts";
import type { Check } from "../check/read-check.ts";
import { choosingTask, switchingTask } from "../check/steps.ts";
import type { CheckView } from "../check/view.ts";
import { isBlank } from "../form/entries.ts";
import type { Field, Remark } from "../form/field.ts";
import type { Step } from "../form/reader.ts";

export const hasPageDc = ({ context }: CheckView): boolean => !isBlank(context.page.entries.get("dc"));

/** Breaking things is no use of Wisdom. */
function rollsPagesAbility({ skill, namedSkill, context }: CheckView, use: Task): boolean {
  const named = { ability: namedSkill.ability ?? context.page.entries.get("ability")?.value };
  return abilityRolled(skill, named, use) === abilityRolled(skill, named);
}

/** Besides the plain check. None where the page has locked the task, or gives no DC to hold them to. */
export function usesOf(view: CheckView): readonly Task[] {
  if (!hasPageDc(view) || view.isLocked("task")) return [];
  const uses = view.skill.tasks.filter((task) => !task.general && canStateDc(task));
  const named = tasksUnder(view.namedSkill, uses).filter((use) => rollsPagesAbility(view, use));
  return uses.filter((use) => named.includes(use) || use.id === view.task.id);
}

/** To say what a plain check was for keeps its dice. From one use to another is a new deed. */
function choosingUse(view: CheckView, taskId: string): Step {
  const isSameDeed = [view.task.id, taskId].some((id) => id === plainTask(view.skill)?.id);
  return (isSameDeed ? switchingTask : choosingTask)(view, taskId);
}

export function useList(view: CheckView, uses: readonly Task[]): Field[] {
  const plain = plainTask(view.skill);
  if (!plain || uses.length === 0) return [];
  const rows = [{ id: plain.id, name: "A plain check" }, ...uses];
  return [headerList("task", "Use", rows, view.task.id, (id) => choosingUse(view, id))];
}

/**
 * A plain check cannot tell which use the page means. Where one of them would bar someone who is here at this very DC,
 * as a hard trap does a fighter, the reader is told.
 */
export function limitsThatMatter(view: CheckView, uses: readonly Task[], attempts: readonly Check[]): Remark[] {
  if (view.task.general !== "check" || view.conceal) return [];
  return uses.flatMap((use) => {
    const limits = attempts.map(({ dc, inputs, actor }) => dc && limitAtDc(use, Number(inputs.dc), actor));
    const limit = limits.find(Boolean);
    return limit ? { words: limit, fix: { words: use.name, step: choosingUse(view, use.id) } } : [];
  });
}
