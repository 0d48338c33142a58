import { html } from "lit";
import type { CalculatorView } from "../../views/calculator/calculator-view.ts";
import { namesOf } from "../../views/form/field.ts";
import { switchedOn } from "../../views/people/chip.ts";
import { breakdown, breakdownPanel } from "../check/breakdown.ts";
import { copyButton, copyStatus } from "../check/copy-result.ts";
import { checkRollButton, diceRow } from "../check/dice-row.ts";
import { figure } from "../check/figures.ts";
import { helpPanels, tryingNote, tryingNotice } from "../check/help-panel.ts";
import { notices } from "../check/notices.ts";
import { optionsPanel } from "../check/options-panel.ts";
import { rulePanel } from "../check/rule-panel.ts";
import { answer } from "../parts/answer.ts";
import { card } from "../parts/card.ts";
import { switchedOnNote } from "../parts/chip-row.ts";
import { fieldGrid } from "../parts/fields.ts";
import { headerLists } from "../parts/header-lists.ts";
import type { DiceActions, FormActions } from "../parts/live.ts";

export function calculatorCard(view: CalculatorView & FormActions & DiceActions): unknown {
  const { fields, skill } = view;
  return card(
    view,
    {
      title: view.title,
      rulesetName: skill.rules.name,
      picker: headerLists(view, view.lists),
      result: () => html`
        ${answer(view, view.answer, { shownFields: namesOf(fields.onCard), action: copyButton(view) })}
        ${tryingNotice(view)}
        ${copyStatus(view)}
        ${view.figures().map((each) => figure(view, each))}
        ${notices(view)}`,
      form: html`${fieldGrid(view, fields.onCard)}${diceRow(view)}`,
      panels: [rulePanel(view), optionsPanel(view, fields), breakdownPanel(() => breakdown(view)), ...helpPanels(view)],
    },
    {
      title: view.lineTitle,
      answer: answer(view, view.answer),
      roll: checkRollButton(view),
      note: [switchedOnNote(switchedOn(skill.rules, view.owners)), tryingNote(view.attempt)],
    },
  );
}
