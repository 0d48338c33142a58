// The skills and tasks that a reader can pick from, where the page names none.
import type { Ruleset, Skill, Task } from "@skillwright/core";
import { ABILITY_SKILL, canonicalSkill, RULESET_IDS, verbOf } from "@skillwright/core/internal";
import { skillIdIn } from "../../base/skill-ids.ts";
import { nearestByWords } from "./nearest.ts";

export const OPENING_SKILL = "climb";

/** Each skill with only the tasks on offer, by name, and then the ability checks. */
export function offeredSkills(ruleset: Ruleset, isOffered: (task: Task) => boolean): Skill[] {
  const byName = ruleset.skills.toSorted((a, b) => a.name.localeCompare(b.name));
  return [...byName, ruleset.skill(ABILITY_SKILL)]
    .map((skill) => ({ ...skill, tasks: skill.tasks.filter(isOffered) }))
    .filter(({ tasks }) => tasks.length > 0);
}

/** The skill that holds the reader's task under these rules, perhaps by another name or as a part of a merged one. */
export function sameSkill(offers: readonly Skill[], skillId: string, taskId: string): Skill | undefined {
  const isMergedInto = ({ id }: Skill): boolean =>
    RULESET_IDS.some((rulesetId) => skillIdIn(rulesetId, id) === skillId);
  return (
    offers.find(({ tasks }) => tasks.some(({ id }) => id === taskId)) ??
    offers.find(({ id, rules }) => id === canonicalSkill(rules, skillId)) ??
    offers.find(isMergedInto)
  );
}

export function nearestSkill(offers: readonly Skill[], skillId: string, taskId: string): Skill | undefined {
  const candidates = offers.map(({ id, tasks }) => ({
    id,
    words: tasks.map((task) => (task.general ? "" : `${task.id} ${task.keywords ?? ""}`)).join(" "),
  }));
  const nearest = nearestByWords(`${skillId} ${verbOf({ id: taskId })}`, candidates) ?? OPENING_SKILL;
  return offers.find(({ id }) => id === nearest) ?? offers[0];
}
