import type { Skill, Task } from "@skillwright/core";
import { fromLibrary, optional, RULESET_IDS } from "./library.ts";
import { badSetting, missingSkill, noHouseRules } from "./problems.ts";

/** A mistake in the page that leaves nothing to draw a form from. */
export class PageError extends Error {}

export function oneOf<T extends string>(name: string, given: string | undefined, allowed: readonly T[]): T {
  const value = (given?.trim().toLowerCase() || allowed[0]) as T;
  if (!allowed.includes(value)) throw new PageError(badSetting(name, value, allowed));
  return value;
}

export function chooseSkill(
  element: Element,
  id: string,
  isBuiltIn: boolean,
  ruleset: string | undefined,
  houseRules: string | undefined,
): Skill {
  const rulesetId = oneOf("ruleset", ruleset, RULESET_IDS);
  if (houseRules && !optional.houseRuleset) throw new PageError(noHouseRules());
  const house = houseRules ? optional.houseRuleset?.(element, houseRules, rulesetId) : undefined;
  const skill = house
    ? house.skills.find((each) => each.id === (house.rules.aliases[id] ?? id))
    : isBuiltIn && fromLibrary(`${rulesetId}/${id}`).skill;
  if (!skill) throw new PageError(missingSkill(id, house?.name ?? rulesetId, house?.rules.skillIds));
  return skill;
}

const verbOf = (id: string): string => id.split(".").pop() as string;

/** By id or by verb. An old name's own tasks come first, so `<spot-calculator>` opens on one of Spot's under Perception. */
export function chooseTask(skill: Skill, namedSkill: string, given: string | undefined): Task | undefined {
  const { tasks } = skill;
  const wanted = given?.trim().toLowerCase().replaceAll(" ", "-");
  const fitting = wanted ? tasks.filter(({ id }) => verbOf(id) === verbOf(wanted)) : tasks;
  const task =
    fitting.find(({ id }) => id === wanted) ??
    (namedSkill === skill.id ? undefined : fitting.find(({ id }) => id.startsWith(`${namedSkill}.`))) ??
    fitting[0];
  if (wanted && !task)
    throw new PageError(
      badSetting(
        "task",
        wanted,
        tasks.map(({ id }) => verbOf(id)),
      ),
    );
  return task;
}
