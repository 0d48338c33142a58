import { html } from "lit";
import { namesOf } from "../../views/form/field.ts";
import { ownMemberField } from "../../views/sentence/cell-chance.ts";
import type { SentenceView } from "../../views/sentence/sentence-view.ts";
import { breakdownPanel } from "../check/breakdown.ts";
import { diceRow } from "../check/dice-row.ts";
import { helpPanels, tryingNotice } from "../check/help-panel.ts";
import { notices } from "../check/notices.ts";
import { optionsPanel } from "../check/options-panel.ts";
import { partyBreakdown, rollForEveryone } from "../check/party-parts.ts";
import { rulePanel } from "../check/rule-panel.ts";
import { tryRows } from "../check/try-rows.ts";
import { answer } from "../parts/answer.ts";
import { card } from "../parts/card.ts";
import { fieldGrid, remark } from "../parts/fields.ts";
import { headerLists } from "../parts/header-lists.ts";
import type { DiceActions, FormActions, RowActions } from "../parts/live.ts";

type LiveSentence = SentenceView & FormActions & DiceActions & RowActions;

/** `isInTable`: the check stands in a table of the page, beside a character's chance. */
export function sentenceCard(view: LiveSentence, isInTable: boolean): unknown {
  const { fields, partyRoll, party, formula } = view;
  const shown = namesOf([...fields.onCard, ...(formula?.fields ?? [])]);
  const hasParty = party.members.length > 0;
  const hasOptions = !hasParty || fields.inputs.some(({ name }) => !shown.includes(name));
  return card(view, {
    title: view.title,
    rulesetName: view.skill.rules.name,
    picker: headerLists(view, view.lists),
    result: () => html`
      ${formula?.fields.length ? html`${fieldGrid(view, formula.fields)}<small class="assumed" role="status">${formula.request}</small>` : ""}
      ${partyRoll ? html`<div part="answer">${tryRows(view, partyRoll)}</div>` : answer(view, view.answer, { shownFields: shown })}
      ${hasParty ? "" : tryingNotice(view)}
      ${notices(view, hasParty)}
      ${view.limits.map((limit) => remark(view, limit))}`,
    form: html`
      ${fieldGrid(view, fields.onCard)}
      ${hasParty ? rollForEveryone(view, partyRoll) : diceRow(view)}
      ${isInTable && hasParty ? fieldGrid(view, [ownMemberField(view)]) : ""}`,
    panels: [
      rulePanel(view),
      ...(hasOptions ? [optionsPanel(view, fields)] : []),
      breakdownPanel(() => partyBreakdown(view, partyRoll)),
      ...(hasParty || view.isTotalOnly ? [] : helpPanels(view)),
    ],
  });
}
