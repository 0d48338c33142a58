import { taskTitle } from "../../base/format.ts";
import { checkAnswer, unanswered } from "../check/answer.ts";
import { actorFields, mainFields, visibleInputs, withOpponentField } from "../check/fields.ts";
import { beforeRoll } from "../check/headline.ts";
import type { CheckKind, LoadedSkill } from "../check/kind.ts";
import type { CheckFields } from "../check/options.ts";
import { pickedCheckView, taskList } from "../check/picking.ts";
import { rollsOf } from "../check/tell-check.ts";
import type { CheckView } from "../check/view.ts";
import type { Answer } from "../form/answer.ts";
import type { Context } from "../form/context.ts";
import type { Field } from "../form/field.ts";
import { outcomeChart } from "../form/figure.ts";
import type { Calculator, Figure } from "./calculator.ts";

export interface CalculatorView extends CheckView {
  readonly is: "calculator";
  readonly title: string;
  readonly lineTitle: string;
  readonly lists: readonly Field[];
  readonly answer: Answer;
  /** Worked out only for a card, since a line shows none. */
  figures(): readonly Figure[];
  readonly fields: CheckFields;
}

export const calculatorKind = ({ exampleActor = { bonus: 5 }, exampleTraits }: Calculator): CheckKind => ({
  followsReader: true,
  exampleActor,
  exampleTraits,
  exampleInputs: (task) => task.example ?? {},
  picking: { isOffered: () => true },
});

function answerOf(calculator: Calculator, view: CheckView): Answer {
  const general = checkAnswer(view);
  const { attempt, result, conceal } = view;
  if (!attempt || attempt.blocked || attempt.automatic || conceal || result) return general;
  const [lacking] = unanswered(view);
  if (!lacking) return { ...general, headline: calculator.headline?.(view, attempt) ?? general.headline };
  const { title, detail } = beforeRoll(attempt);
  return {
    ...general,
    headline: { title: `What is the ${lacking.label.toLowerCase()}?`, detail: `${title}. ${detail}` },
  };
}

function figuresOf(calculator: Calculator, view: CheckView): readonly Figure[] {
  const { attempt, conceal } = view;
  if (!attempt || attempt.blocked || conceal || unanswered(view).length > 0) return [];
  return calculator.figures?.(view, attempt) ?? [outcomeChart(attempt)];
}

function fieldsOf(calculator: Calculator, view: CheckView): CheckFields {
  const inputs = visibleInputs(view);
  const usual = mainFields(inputs, actorFields(view));
  return { onCard: withOpponentField(view, calculator.fields?.(view, usual) ?? usual), inputs, hasCharacter: true };
}

export function calculatorView(calculator: Calculator, loaded: LoadedSkill, context: Context): CalculatorView {
  const view = pickedCheckView(calculatorKind(calculator), loaded, context);
  const { task, skill, skillLists } = view;
  const isPinned = view.isLocked("task");
  const openTitle = skillLists ? "Skill check" : skill.name;
  return {
    ...view,
    is: "calculator",
    title: isPinned ? task.name : openTitle,
    lineTitle: task.general === "check" ? `${skill.name} check` : taskTitle(task, skill.name),
    lists: isPinned ? [] : (skillLists ?? [taskList(view)]),
    answer: answerOf(calculator, view),
    figures: () => figuresOf(calculator, view),
    fields: fieldsOf(calculator, view),
    rolls: rollsOf(view),
  };
}
