// The check of a widget whose reader may pick the skill.
import type { Skill } from "@skillwright/core";
import { ABILITY_SKILL, toName } from "@skillwright/core/internal";
import { type Context, entryOf } from "../form/context.ts";
import { textOf } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { entering, forgetting, forgettingRolls, inTurn, type Step } from "../form/reader.ts";
import { checkView } from "./check-view.ts";
import { plainTask } from "./choose-task.ts";
import { type CheckKind, isGiven, type LoadedSkill, namedSkillOf, type Picking } from "./kind.ts";
import { nearestSkill, sameSkill } from "./offered-skills.ts";
import { choosingTask } from "./steps.ts";
import type { CheckView } from "./view.ts";

interface Listed {
  readonly id: string;
  readonly name: string;
}

/** A list for a card's header. */
export const headerList = (
  name: string,
  label: string,
  rows: readonly Listed[],
  chosen: string,
  pick: (id: string) => Step,
): Field => ({
  name,
  label,
  kind: "choice",
  rows: rows.map((row) => ({ id: row.id, label: row.name })),
  value: chosen,
  entering: (id) => pick(String(id)),
});

export const taskList = (view: CheckView, pick = (id: string): Step => choosingTask(view, id)): Field =>
  headerList("task", "Task", view.skill.tasks, view.task.id, pick);

function pickingSkill({ skill, context }: CheckView, picked: Skill, picking: Picking): Step {
  const { entriesOfTask = [], entriesOfBonuses = [] } = picking;
  const bonuses = ["bonus", ...entriesOfBonuses];
  const inputNames = skill.tasks.flatMap(({ inputs }) => Object.keys(inputs));
  const isAbility = picked.id === ABILITY_SKILL;
  const setAside = isAbility ? bonuses.filter((name) => isGiven(context, name)) : [];
  const task = (isGiven(context, "dc") && plainTask(picked)) || picked.tasks[0];
  return inTurn(
    forgetting([...entriesOfTask, ...inputNames, ...(isAbility || skill.id === ABILITY_SKILL ? bonuses : [])]),
    forgettingRolls,
    entering({ ...Object.fromEntries(setAside.map((name) => [name, undefined])), skill: picked.id, task: task?.id }),
  );
}

function skillLists(view: CheckView, offers: readonly Skill[], picking: Picking): Field[] {
  const pickSkill = (id: string): Step =>
    pickingSkill(view, offers.find((each) => each.id === id) ?? view.skill, picking);
  const pickTask = (id: string): Step =>
    inTurn(forgetting(picking.entriesOfTask ?? []), choosingTask(view, id), entering({ skill: view.skill.id }));
  return [headerList("skill", "Skill", offers, view.skill.id, pickSkill), taskList(view, pickTask)];
}

/** The check of the skill that was loaded, or of the reader's pick among those on offer. */
export function pickedCheckView(
  kind: CheckKind,
  { skill, opposingSkills, offers }: LoadedSkill,
  context: Context,
): CheckView {
  const subject = { kind, skill, opposingSkills, namedSkill: namedSkillOf(kind, context) };
  if (!offers || !kind.picking) return checkView(subject, context);
  const [skillId, taskId] = [subject.namedSkill.id, textOf(entryOf(context, "task"))];
  const same = sameSkill(offers, skillId, taskId);
  const view = checkView({ ...subject, skill: same ?? nearestSkill(offers, skillId, taskId) ?? skill }, context);
  const lacking = `${skill.rules.name} has no ${toName(skillId)} to pick here, so this shows the nearest.`;
  return { ...view, notices: same ? view.notices : [lacking], skillLists: skillLists(view, offers, kind.picking) };
}
