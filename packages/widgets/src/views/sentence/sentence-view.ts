// The card that a check in a sentence opens.
import type { InputDescription, Skill, Task } from "@skillwright/core";
import { splitChoice } from "../../base/choice.ts";
import { either, PageError } from "../../base/errors.ts";
import { nameWithSpecialty } from "../../base/format.ts";
import { nameOf } from "../../party/member.ts";
import { checkAnswer } from "../check/answer.ts";
import { checkView } from "../check/check-view.ts";
import { readSkillName } from "../check/choose-task.ts";
import { bonusField, mainFields, visibleInputs, withOpponentField } from "../check/fields.ts";
import { type CheckKind, isGiven, namedSkillOf } from "../check/kind.ts";
import type { CheckFields } from "../check/options.ts";
import { rollsOf } from "../check/tell-check.ts";
import type { CheckView, NamedSkill } from "../check/view.ts";
import type { Answer } from "../form/answer.ts";
import type { Context, Given } from "../form/context.ts";
import { textOf } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { entering, forgetting, forgettingRolls, inTurn } from "../form/reader.ts";
import { type PartyRoll, partyRoll } from "../rolls/party-roll.ts";
import { atPageDc } from "./page-dc.ts";
import { optionName, type SkillOption, waysOf } from "./skill-options.ts";

export interface LoadedOptions {
  readonly options: readonly SkillOption[];
  readonly opposingSkills: readonly Skill[];
}

export interface SentenceView extends CheckView {
  readonly is: "sentence";
  readonly title: string;
  readonly answer: Answer;
  /** Undefined with no party, and while anything is wrong. */
  readonly partyRoll: PartyRoll | undefined;
  /** The limits on the skill's other tasks, since a plain check cannot tell which of them the page means. */
  readonly unapplied: string;
  readonly fields: CheckFields;
}

export const SENTENCE_KIND: CheckKind = {
  followsReader: false,
  exampleActor: { bonus: 0 },
  exampleInputs: () => ({}),
  presets: (given) => ({ task: "check", ...(!isGiven(given, "dc") && { skill: "climb" }) }),
};

/** The entry that holds the name of the skill that the reader picked from a choice. */
const CHOICE_ENTRY = "choice";

export function namedSkillsOf(given: Given): NamedSkill[] {
  const names = splitChoice(textOf(given.page.entries.get("skill")));
  return names.length > 1 ? names.map(readSkillName) : [namedSkillOf(SENTENCE_KIND, given)];
}

function unapplied({ skill, task, conceal }: CheckView): string {
  const reasonsOf = ({ needs }: Task): unknown[] => needs.map(({ reason }) => reason);
  const others = task.general === "check" && !conceal ? [...new Set(skill.tasks.flatMap(reasonsOf))] : [];
  return others.filter((reason) => typeof reason === "string" && !reasonsOf(task).includes(reason)).join(" ");
}

function titleOf({ task, skill, inputs, attempt, conceal }: CheckView, options: readonly SkillOption[]): string {
  const skillNames = options.length > 1 ? options.map(optionName) : [nameWithSpecialty(skill, inputs.specialty)];
  const name = task.general === "check" ? either(skillNames) : task.name;
  return attempt?.dc && !conceal ? `${name}, DC\u00a0${attempt.dc.total}` : name;
}

/** The task's inputs, but for those that the sentence has fixed. */
function openInputs(view: CheckView): InputDescription[] {
  const isFixed = (name: string): boolean =>
    isGiven(view.context, name) || name === "specialty" || name in view.namedSkill;
  return visibleInputs(view).filter(({ name }) => !isFixed(name) || view.errors.has(name));
}

/** With no party to tell whose skill is better, the reader picks. */
const choiceField = (options: readonly SkillOption[], picked: SkillOption): Field => ({
  name: CHOICE_ENTRY,
  kind: "choice",
  label: "Skill",
  isNarrow: true,
  rows: options.map((option) => ({ id: optionName(option), label: optionName(option) })),
  value: optionName(picked),
  entering: (name) => inTurn(forgetting(["bonus"]), forgettingRolls, entering({ [CHOICE_ENTRY]: name })),
});

function fieldsOf(view: CheckView, options: readonly SkillOption[], picked: SkillOption): CheckFields {
  const isAlone = view.party.members.length === 0;
  const inputs = openInputs(view);
  const ofActor = isAlone ? [...(options.length > 1 ? [choiceField(options, picked)] : []), bonusField(view)] : [];
  return { onCard: withOpponentField(view, mainFields(inputs, ofActor)), inputs, hasCharacter: isAlone };
}

function partyRollOf(view: CheckView, options: readonly SkillOption[]): PartyRoll | undefined {
  const { attempt, party, task, opponent, conceal, context } = view;
  if (!attempt || party.members.length === 0) return undefined;
  const ways = waysOf(view, options);
  const entrants = party.members.map((member) => ({ key: member.id, label: nameOf(member), member, ways }));
  const key = JSON.stringify([task.id, task.skill.rules.name, options.map(optionName)]);
  return partyRoll({ key, entrants, opponent, target: conceal ? "hidden" : "shown" }, context.reader.rolled);
}

export function sentenceView({ options, opposingSkills }: LoadedOptions, context: Context): SentenceView {
  const wanted = textOf(context.reader.entries.get(CHOICE_ENTRY));
  const picked = options.find((option) => optionName(option) === wanted) ?? (options[0] as SkillOption);
  const subject = { kind: SENTENCE_KIND, ...picked, opposingSkills };
  const view = checkView(subject, context, (task, errors) => atPageDc(task, context.page, errors));
  if (options.length > 1 && view.task.general !== "check")
    throw new PageError("A choice of skills is a plain check. Remove task, or name one skill.");
  const rows = partyRollOf(view, options);
  return {
    ...view,
    is: "sentence",
    title: titleOf(view, options),
    answer: checkAnswer(view),
    partyRoll: rows,
    unapplied: unapplied(view),
    fields: fieldsOf(view, options, picked),
    rolls: rows?.rolls ?? rollsOf(view),
  };
}
