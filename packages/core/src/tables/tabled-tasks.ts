import type { Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";

/** The skill's own tasks that have a total to reach. */
export const tabledTasks = ({ tasks }: Skill): Task[] =>
  tasks.filter(({ general, dc, succeeds }) => !general && (dc.length > 0 || succeeds));

/** The DM may give the task's DC, through its input `dc`. */
export const takesDmDc = ({ inputs }: Task): boolean => "dc" in inputs;

const hasSeveralDcs = ({ tiers, dc, inputs }: Task): boolean =>
  tiers !== undefined || dc.some(({ input }) => input !== undefined && inputs[input]?.kind === "choice");

/** Whether the book gives more than one DC: for several tasks, for the rows of a choice, or for tiers of success. */
export function hasDcTable(skill: Skill): boolean {
  const tasks = tabledTasks(skill);
  return tasks.some(hasSeveralDcs) || tasks.filter((task) => !takesDmDc(task)).length > 1;
}
