import type { Rules } from "./rules.ts";
import type { Skill } from "./skill.ts";
import type { Task } from "./task.ts";
import type { TaskIds } from "./task-ids.ts";

/** An edition, or a campaign's changes to one. Members marked internal may change in any release. */
export interface Ruleset<TaskId extends string = TaskIds[keyof TaskIds]> {
  readonly id: string;
  readonly name: string;
  /** @internal */
  readonly rules: Rules;
  readonly skills: readonly Skill[];
  /** Every skill's tasks, then the ability checks, such as "ability.break". */
  readonly tasks: readonly Task[];
  /** A skill by any of its ids or names, with or without a specialty. "ability" gives the ability checks. */
  skill(id: string): Skill;
  /** A task by its id, such as "open-lock.open". Throws an InputError for an id that the ruleset lacks. */
  task(id: TaskId | (string & {})): Task;
}

export const verbOf = ({ id }: Pick<Task, "id">): string => id.slice(id.lastIndexOf(".") + 1);
