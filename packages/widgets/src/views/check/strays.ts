// Attributes that the task on show does not use.
import type { Skill, Task } from "@skillwright/core";
import { own } from "@skillwright/core/internal";
import { SETTING_NAMES } from "../../base/names.ts";
import { SKILLS } from "../../generated/skills.ts";
import { lockedNames, type Page } from "../form/context.ts";
import { strayMessage } from "../form/strays.ts";
import type { NamedSkill } from "./view.ts";

/** The inputs of any task of the skill, in this ruleset or another. */
const inputNamesOf = (skill: Skill, { id }: NamedSkill): string[] => [
  ...skill.tasks.flatMap(({ inputs }) => Object.keys(inputs)),
  ...[skill.id, id].flatMap((skillId) => own(SKILLS, skillId)?.inputs ?? []),
];

/** Another task's or ruleset's input is ignored, so that a page can switch between them. Any other name is an error. */
export function sortStrays(
  page: Page,
  task: Task,
  namedSkill: NamedSkill,
): { ignored: string[]; errors: Map<string, string> } {
  const names = [...page.entries.keys(), ...lockedNames(page)];
  const ownNames = [...SETTING_NAMES, ...page.entryNames];
  const unused = [...new Set(names)].filter((name) => !own(task.inputs, name) && !ownNames.includes(name));
  const elsewhere = unused.length > 0 ? inputNamesOf(task.skill, namedSkill) : [];
  const wrong = unused.filter((name) => !elsewhere.includes(name) && !page.entries.get(name)?.isForeign);
  return {
    ignored: unused.filter((name) => elsewhere.includes(name)),
    errors: new Map(wrong.map((name) => [name, strayMessage(name, Object.keys(task.inputs), ownNames)])),
  };
}
