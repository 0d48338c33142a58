import type { Ability } from "../engine/actor.ts";
import type { ActiveInfluence, Checks } from "../engine/influence.ts";
import { isRelevant, type Values } from "../engine/inputs.ts";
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
  /** Each activity that the task involves here, and "opposed" where someone resists it. */
  readonly kinds?: readonly Checks[];
}

export type RolledTask = Rolled & { readonly task: Task };

function kindsOf({ involves = {}, opposed, inputs }: Task, values: Values): Checks[] {
  const activities = Object.entries(involves).filter(([, when]) => (typeof when === "function" ? when(values) : when));
  const isOpposed = opposed && isRelevant(inputs, "opponentBonus", values);
  return [...activities.map(([activity]) => activity), ...(isOpposed ? ["opposed"] : [])];
}

export function rolledIn(task: Task, situation: Situation): RolledTask {
  const { skillId, inputs } = situation;
  return { task, skill: task.skill, skillId, ability: task.ability?.(situation), kinds: kindsOf(task, inputs) };
}

/** Whether the roll is among some checks. A skill's name reaches every task of a skill that it was merged into. */
export function isAmong(checks: Checks, rolled: Rolled, { chosen }: Partial<ActiveInfluence> = {}): boolean {
  const { skill, skillId, task, kinds, ability = skill.ability } = rolled;
  if (checks === "all" || checks === ability || checks === skillId || kinds?.includes(checks)) return true;
  if (checks === "chosen") return chosen === skill.id || chosen === skillId;
  const [name = "", verb] = checks.split(".");
  return canonicalSkill(skill.rules, name) === skill.id && (!verb || task?.id.endsWith(`.${verb}`) === true);
}

/** Whether the roll is a task that another skill brought into a merged one: hearing, for what is said of Spot. */
export function isOtherSkills(checks: Checks, { skill: { mergedFrom }, task }: Rolled): boolean {
  const [name = ""] = checks.split(".");
  if (!task || !mergedFrom?.includes(name)) return false;
  return task.standsFor ? !task.standsFor.some(({ id }) => id === name) : !task.id.startsWith(`${name}.`);
}
