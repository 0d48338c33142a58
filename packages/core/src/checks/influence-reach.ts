import type { Ability } from "../engine/actor.ts";
import type { ActiveInfluence, Checks } from "../engine/influence.ts";
import { canonicalSkill } from "../engine/rules.ts";
import type { Situation } from "../engine/situation.ts";
import type { Skill } from "../engine/skill.ts";
import type { Task } from "../engine/task.ts";

/** What is being rolled, as an entry of the catalogue sees it. */
export interface Rolled {
  readonly skill: Skill;
  /** With its specialty. */
  readonly skillId: string;
  /** Undefined for a skill's bare bonus. */
  readonly task?: Task;
  /** Set where this is an ability check, and no skill check. */
  readonly ability?: Ability | undefined;
}

export type RolledTask = Rolled & { readonly task: Task };

export function rolledIn(task: Task, situation: Situation): RolledTask {
  return { task, skill: task.skill, skillId: situation.skillId, ability: task.ability?.(situation) };
}

/** The book's skill that a task came from, which a layer may have merged into another. */
export const originOf = ({ skill, task }: Rolled): string => task?.id.split(".")[0] ?? skill.id;

/** Whether the roll is among some checks. A skill's name reaches every task of a skill that it was merged into. */
export function isAmong(checks: Checks, rolled: Rolled, { chosen }: Partial<ActiveInfluence> = {}): boolean {
  const { skill, skillId, task, ability = skill.ability } = rolled;
  if (checks === "all" || checks === ability) return true;
  if (checks === "opposed") return Boolean(task?.opposed);
  if (checks === "chosen") return chosen === skill.id || chosen === skillId;
  const [name = "", verb] = checks.split(".");
  return canonicalSkill(skill.rules, name) === skill.id && (!verb || task?.id.endsWith(`.${verb}`) === true);
}

/** Whether the roll is a task that another skill brought into a merged one: hearing, for what is said of Spot. */
export function isOtherSkills(checks: Checks, rolled: Rolled): boolean {
  const { rules, id } = rolled.skill;
  const origin = originOf(rolled);
  return canonicalSkill(rules, checks) === id && origin !== checks && origin !== id;
}
