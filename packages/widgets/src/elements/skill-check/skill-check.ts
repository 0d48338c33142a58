import type { Attempt } from "@skillwright/core";
import { html } from "lit";
import { taskTitle } from "../../base/format.ts";
import { type LoadedOffers, PickingElement, type PickingView } from "../../check/picking-element.ts";
import type { CheckView } from "../../check/view.ts";
import { type Described, joined, type Wishes } from "../../describe/description.ts";
import { type Field, namesOf } from "../../form/field.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { withOpponentField } from "../../opponents/pick.ts";
import { type Answer, answer, type Headline } from "../../parts/answer.ts";
import { breakdown, breakdownPanel } from "../../parts/breakdown.ts";
import { card } from "../../parts/card.ts";
import { checkAnswer, unanswered } from "../../parts/check-answer.ts";
import { actorFields, mainFields, visibleInputs } from "../../parts/check-fields.ts";
import { copyButton, copyStatus } from "../../parts/copy-result.ts";
import { checkRollButton, diceRow } from "../../parts/dice-row.ts";
import { fieldGrid } from "../../parts/fields.ts";
import { headerLists } from "../../parts/header-lists.ts";
import { beforeRoll } from "../../parts/headline.ts";
import { notices } from "../../parts/notices.ts";
import { oddsChart } from "../../parts/odds-chart.ts";
import { type CheckFields, optionsPanel } from "../../parts/options-panel.ts";
import { rulePanel } from "../../parts/rule-panel.ts";

const TASK_LIST = { name: "task", label: "Task" };

const taskPicker = (view: CheckView): unknown =>
  headerLists(view, [{ ...TASK_LIST, rows: view.skill.tasks, chosen: view.task.id, pick: view.chooseTask }]);

const lineTitle = ({ task, skill }: CheckView): string =>
  task.general === "check" ? `${skill.name} check` : taskTitle(task, skill.name);

/**
 * A calculator for the skill that its `skill` attribute names, a house rule's own included, or else for the reader's pick.
 * A hand-made calculator overrides the three `own…` methods. Where one gives undefined, the general form is drawn.
 */
export class SkillCheck extends PickingElement {
  /** Asked only before a roll, of a check that is allowed and needed. */
  protected ownHeadline(_view: CheckView, _attempt: Attempt): Headline | undefined {
    return undefined;
  }

  /** Stands in place of the chart of outcomes. */
  protected ownFigure(_view: CheckView, _attempt: Attempt): unknown {
    return undefined;
  }

  protected ownFields(_view: CheckView, usual: Field[]): Field[] {
    return usual;
  }

  protected override isOffered(): boolean {
    return true;
  }

  protected loadRules(source: RuleSource): Promise<LoadedOffers> {
    return this.loadOffers(source);
  }

  protected prepareView(loaded: LoadedOffers): PickingView {
    return this.pickingView(loaded);
  }

  #answer(view: CheckView): Answer {
    const general = checkAnswer(view);
    const { attempt, result, conceal } = view;
    if (!attempt || attempt.blocked || attempt.automatic || conceal || result) return general;
    const [lacking] = unanswered(view);
    if (!lacking) return { ...general, headline: this.ownHeadline(view, attempt) ?? general.headline };
    const { title, detail } = beforeRoll(attempt);
    return {
      ...general,
      headline: { title: `What is the ${lacking.label.toLowerCase()}?`, detail: `${title}. ${detail}` },
    };
  }

  #figure(view: CheckView): unknown {
    const { attempt, conceal } = view;
    if (!attempt || attempt.blocked || conceal || unanswered(view).length > 0) return "";
    return this.ownFigure(view, attempt) ?? oddsChart(view, attempt);
  }

  /** @internal */
  protected fieldsOf(view: CheckView): CheckFields {
    const inputs = visibleInputs(view);
    const onCard = withOpponentField(view, this.ownFields(view, mainFields(inputs, actorFields(view))));
    return { onCard, inputs, hasCharacter: true };
  }

  /** @internal */
  protected override describeView(view: PickingView, wishes: Wishes): Described {
    return joined({ lockable: [TASK_LIST] }, super.describeView(view, wishes));
  }

  protected renderView(view: PickingView): unknown {
    const fields = this.fieldsOf(view);
    const given = this.#answer(view);
    const isPinned = view.isLocked("task");
    const title = view.skillPicker ? "Skill check" : view.skill.name;
    return card(
      view,
      {
        title: isPinned ? view.task.name : title,
        picker: isPinned ? "" : (view.skillPicker ?? taskPicker(view)),
        result: html`
          ${answer(view, { ...given, shownFields: namesOf(fields.onCard), action: copyButton(view) })}
          ${copyStatus(view)}
          ${this.#figure(view)}
          ${notices(view)}`,
        form: html`${fieldGrid(view, fields.onCard)}${diceRow(view)}`,
        panels: [rulePanel(view), optionsPanel(view, fields), breakdownPanel(() => breakdown(view))],
      },
      { title: lineTitle(view), answer: answer(view, given), roll: checkRollButton(view) },
    );
  }
}
