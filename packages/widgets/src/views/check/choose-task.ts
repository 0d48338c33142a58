import type { Skill, Task } from "@skillwright/core";
import { ABILITY_SKILL, splitSpecialty, toId, verbOf } from "@skillwright/core/internal";
import { badAttribute, PageError } from "../../base/errors.ts";
import { abilityNamed } from "./ability.ts";
import { nearestByWords } from "./nearest.ts";
import type { NamedSkill } from "./view.ts";

/** Reads a `skill` attribute: "Move Silently", "knowledge:arcana", "Knowledge (arcana)" or "Strength". */
export function readSkillName(text: string): NamedSkill {
  const [id, specialty] = splitSpecialty(toId(text));
  const ability = abilityNamed(id);
  return ability ? { id: ABILITY_SKILL, ability } : { id, specialty };
}

export const plainTask = ({ tasks }: Skill): Task | undefined => tasks.find(({ general }) => general === "check");

/** The tasks that came from one skill, where a ruleset merges it with another. */
export function tasksUnder(name: NamedSkill, tasks: readonly Task[]): readonly Task[] {
  const own = tasks.filter(({ id, skill }) => skill.id !== name.id && id.startsWith(`${name.id}.`));
  return own.length > 0 ? own : tasks;
}

/** By id or by verb. An old name's own tasks come first, so `<spot-calculator>` opens on one of Spot's under Perception. */
export function findTask({ tasks }: Skill, name: NamedSkill, given: string): Task | undefined {
  const wanted = given.trim().toLowerCase().replaceAll(" ", "-");
  const fitting = wanted ? tasks.filter((task) => verbOf(task) === verbOf({ id: wanted })) : tasks;
  return fitting.find(({ id }) => id === wanted) ?? tasksUnder(name, fitting)[0];
}

export function requireTask(skill: Skill, name: NamedSkill, given: string): Task {
  const task = findTask(skill, name, given);
  if (task) return task;
  if (skill.tasks.length === 0) throw new PageError(`${skill.name} has no check.`);
  throw badAttribute("task", given.trim(), skill.tasks.map(verbOf));
}

export function nearestTask(skill: Skill, name: NamedSkill, given: string): Task {
  const candidates = skill.tasks.map((task) => ({ id: task.id, words: `${task.name} ${task.keywords ?? ""}` }));
  return requireTask(skill, name, nearestByWords(verbOf({ id: given }), candidates) ?? "");
}
