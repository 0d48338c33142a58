import { html } from "lit";
import { namesOf } from "../../views/form/field.ts";
import { ownMemberField } from "../../views/sentence/cell-chance.ts";
import type { SentenceView } from "../../views/sentence/sentence-view.ts";
import { breakdown, breakdownPanel, pickedBreakdown } from "../check/breakdown.ts";
import { diceRow } from "../check/dice-row.ts";
import { notices } from "../check/notices.ts";
import { optionsPanel } from "../check/options-panel.ts";
import { rulePanel } from "../check/rule-panel.ts";
import { tryRows } from "../check/try-rows.ts";
import { answer } from "../parts/answer.ts";
import { rollButton } from "../parts/buttons.ts";
import { card } from "../parts/card.ts";
import { fieldGrid } from "../parts/fields.ts";
import type { DiceActions, FormActions, RowActions } from "../parts/live.ts";

type LiveSentence = SentenceView & FormActions & DiceActions & RowActions;

function rollControls(view: LiveSentence): unknown {
  const { partyRoll, party } = view;
  if (party.members.length === 0) return diceRow(view);
  const rollers = partyRoll?.rows.filter(({ canRoll }) => canRoll) ?? [];
  if (!partyRoll || rollers.length < 2 || view.isLocked("die")) return "";
  return rollButton(() => view.throwForAll(partyRoll, "roll"), "Roll for everyone");
}

function explanation(view: LiveSentence): unknown {
  const checks = view.partyRoll?.rows.map(({ label, shown }) => ({ label, attempt: shown.attempt })) ?? [];
  return checks.length > 0 ? pickedBreakdown(view, checks) : breakdown(view);
}

/** `isInTable`: the check stands in a table of the page, beside a character's chance. */
export function sentenceCard(view: LiveSentence, isInTable: boolean): unknown {
  const { fields, partyRoll, party, unapplied } = view;
  const shown = namesOf(fields.onCard);
  const hasParty = party.members.length > 0;
  const hasOptions = !hasParty || fields.inputs.some(({ name }) => !shown.includes(name));
  return card(view, {
    title: view.title,
    rulesetName: view.skill.rules.name,
    result: () => html`
      ${partyRoll ? html`<div part="answer">${tryRows(view, partyRoll)}</div>` : answer(view, view.answer, { shownFields: shown })}
      ${notices(view, hasParty)}
      ${unapplied ? html`<small><b>Not applied:</b> ${unapplied}</small>` : ""}`,
    form: html`
      ${fieldGrid(view, fields.onCard)}
      ${rollControls(view)}
      ${isInTable && hasParty ? fieldGrid(view, [ownMemberField(view)]) : ""}`,
    panels: [
      rulePanel(view),
      ...(hasOptions ? [optionsPanel(view, fields)] : []),
      breakdownPanel(() => explanation(view)),
    ],
  });
}
