// The skills that one check offers. Most offer one.
import type { Skill } from "@skillwright/core";
import { concealed, own } from "@skillwright/core/internal";
import { nameWithSpecialty } from "../../base/format.ts";
import { namedForAbility } from "../check/ability.ts";
import type { Restate } from "../check/check-view.ts";
import { requireTask } from "../check/choose-task.ts";
import type { CheckView, NamedSkill } from "../check/view.ts";
import type { InputValues } from "../form/read-entries.ts";
import type { Way } from "../rolls/member-check.ts";

export interface SkillOption {
  readonly skill: Skill;
  readonly namedSkill: NamedSkill;
}

export const optionName = ({ skill, namedSkill }: SkillOption): string =>
  nameWithSpecialty(namedForAbility(skill, namedSkill), namedSkill.specialty);

/** A ruleset may merge two of the skills, as Known Lands does Listen and Spot. */
export const distinctOptions = (options: readonly SkillOption[]): SkillOption[] =>
  options.filter((option, index) => options.findIndex((each) => optionName(each) === optionName(option)) === index);

/** Each skill of a choice takes the view's DC and situation, and its own specialty or ability. */
export function waysOf(view: CheckView, options: readonly SkillOption[], restate: Restate): Way[] {
  if (options.length === 1) return [{ task: view.task, inputs: view.inputs }];
  return options.map((option) => {
    const task = restate(requireTask(option.skill, option.namedSkill, "check"), new Map());
    const { specialty, ability } = option.namedSkill;
    const given = Object.entries({ ...view.inputs, specialty, ability });
    const inputs = given.filter(([name, value]) => value !== undefined && own(task.inputs, name));
    return {
      name: optionName(option),
      task: view.conceal ? concealed(task) : task,
      inputs: Object.fromEntries(inputs) as InputValues,
    };
  });
}
