// The card that a check in a sentence opens.
import type { Skill } from "@skillwright/core";
import { splitChoice } from "../../base/choice.ts";
import { either, PageError } from "../../base/errors.ts";
import { nameWithSpecialty } from "../../base/format.ts";
import { nameOf } from "../../party/member.ts";
import { checkAnswer } from "../check/answer.ts";
import { checkView, type Restate } from "../check/check-view.ts";
import { readSkillName } from "../check/choose-task.ts";
import { type CheckKind, isGiven, namedSkillOf } from "../check/kind.ts";
import type { CheckFields } from "../check/options.ts";
import { rollsOf } from "../check/tell-check.ts";
import type { CheckView, NamedSkill } from "../check/view.ts";
import type { Answer } from "../form/answer.ts";
import { type Context, entryOf, type Given } from "../form/context.ts";
import { isOn, textOf } from "../form/entries.ts";
import { type Field, namesOf, type Remark } from "../form/field.ts";
import { entering, forgetting, forgettingRolls, inTurn } from "../form/reader.ts";
import type { Way } from "../rolls/member-check.ts";
import { type PartyRoll, partyRoll } from "../rolls/party-roll.ts";
import { type FormulaView, formulaOf, formulaView, withFormulaHint } from "./formula.ts";
import { atPageDc, withSumAsDc } from "./page-dc.ts";
import { sentenceFields } from "./sentence-fields.ts";
import { optionName, type SkillOption, waysOf } from "./skill-options.ts";
import { limitsThatMatter, useList, usesOf } from "./uses.ts";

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
  /** The uses to pick from, where there are any. */
  readonly lists: readonly Field[];
  readonly formula: FormulaView | undefined;
  /** The DC is concealed, or its formula lacks a term. */
  readonly isTotalOnly: boolean;
  /** What another use of the skill would forbid. */
  readonly limits: readonly Remark[];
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

/** `namesUse`: a list under the title says which use it is. */
function titleOf(view: CheckView, options: readonly SkillOption[], namesUse: boolean): string {
  const { task, skill, inputs, attempt, conceal } = view;
  const skillNames = options.length > 1 ? options.map(optionName) : [nameWithSpecialty(skill, inputs.specialty)];
  const name = task.general === "check" || namesUse ? either(skillNames) : task.name;
  return attempt?.dc && !conceal ? `${name}, DC\u00a0${attempt.dc.total}` : name;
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

function partyRollOf(
  view: CheckView,
  options: readonly SkillOption[],
  ways: readonly Way[],
  isTotalOnly: boolean,
): PartyRoll | undefined {
  const { attempt, party, task, opponent, context } = view;
  if (!attempt || party.members.length === 0) return undefined;
  const entrants = party.members.map((member) => ({ key: member.id, label: nameOf(member), member, ways }));
  const key = JSON.stringify([task.skill.rules.name, options.map(optionName)]);
  const { rolled, trying } = context.reader;
  return partyRoll({ key, entrants, opponent, target: isTotalOnly ? "hidden" : "shown", help: { trying } }, rolled);
}

/** A formula's boxes would tell what a concealed DC is made of, so there its terms are never given. */
function pageFormula({ options, opposingSkills }: LoadedOptions, context: Context): FormulaView | undefined {
  const formula = formulaOf(context.page);
  const view = formula && formulaView(formula, (options[0] as SkillOption).skill.rules, opposingSkills, context);
  if (!view || !isOn(entryOf(context, "conceal"))) return view;
  return { ...view, lines: undefined, request: undefined, fields: [], errors: new Map() };
}

export function sentenceView(loaded: LoadedOptions, context: Context): SentenceView {
  const { options, opposingSkills } = loaded;
  const wanted = textOf(context.reader.entries.get(CHOICE_ENTRY));
  const picked = options.find((option) => optionName(option) === wanted) ?? (options[0] as SkillOption);
  const formula = pageFormula(loaded, context);
  const summed = withSumAsDc(context, formula);
  const restate: Restate = (task, errors) => atPageDc(task, summed, formula, errors);
  const view = checkView({ kind: SENTENCE_KIND, ...picked, opposingSkills }, summed, restate);
  const isChoice = options.length > 1;
  if (isChoice && view.task.general !== "check")
    throw new PageError("A choice of skills is a plain check. Remove task, or name one skill.");

  const isTotalOnly = view.conceal || (formula !== undefined && !formula.lines);
  const rows = partyRollOf(view, options, waysOf(view, options, restate), isTotalOnly);
  const attempts = rows?.rows.map(({ next }) => next.attempt) ?? (view.attempt ? [view.attempt] : []);
  const uses = isChoice ? [] : usesOf(view);
  const fields = sentenceFields(view, attempts, isChoice ? [choiceField(options, picked)] : []);
  const inFormula = namesOf(formula?.fields ?? []);
  return {
    ...view,
    is: "sentence",
    errors: formula ? view.errors : withFormulaHint(view.errors, context.page),
    title: titleOf(view, options, uses.length > 0),
    lists: useList(view, uses),
    formula,
    isTotalOnly,
    answer: checkAnswer({ ...view, conceal: isTotalOnly }),
    partyRoll: rows,
    limits: limitsThatMatter(view, uses, attempts),
    fields: { ...fields, onCard: fields.onCard.filter(({ name }) => !inFormula.includes(name)) },
    rolls: rows?.rolls ?? rollsOf({ ...view, conceal: isTotalOnly }),
  };
}
