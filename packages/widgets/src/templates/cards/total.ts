import { html } from "lit";
import { namesOf } from "../../views/form/field.ts";
import { tallyOf } from "../../views/rolls/party-roll.ts";
import type { TotalView } from "../../views/total/total-view.ts";
import { breakdownPanel } from "../check/breakdown.ts";
import { checkDieBox } from "../check/dice-row.ts";
import { partyBreakdown, rollForEveryone } from "../check/party-parts.ts";
import { rulePanel } from "../check/rule-panel.ts";
import { tryRows } from "../check/try-rows.ts";
import { answer } from "../parts/answer.ts";
import { plainButton, rollButton } from "../parts/buttons.ts";
import { card } from "../parts/card.ts";
import { fieldGrid } from "../parts/fields.ts";
import { headerLists } from "../parts/header-lists.ts";
import type { DiceActions, FormActions, RowActions } from "../parts/live.ts";
import { smallNotice } from "../parts/messages.ts";

export interface TotalActions extends FormActions, DiceActions, RowActions {
  addToOpponents(): void;
}

type LiveTotal = TotalView & TotalActions;

function creaturesDice(view: LiveTotal): unknown {
  if (!view.rollsItself) return "";
  const { attempt, result } = view;
  const canTake = attempt && !attempt.take(10).blocked;
  return html`
    <div class="dice" part="dice">
      ${rollButton(attempt && !attempt.blocked ? view.roll : undefined, result ? "Roll again" : "Roll")}
      ${checkDieBox(view)}
      ${canTake ? plainButton("Take 10", () => view.take(10)) : ""}
    </div>`;
}

function otherSide(view: LiveTotal): unknown {
  const roll = view.contest?.roll;
  if (!roll) return "";
  return html`${tryRows(view, roll)}<small class="tally" role="status">${tallyOf(roll)}</small>${rollForEveryone(view, roll)}`;
}

export function totalCard(view: LiveTotal): unknown {
  const { contest, context, party } = view;
  const fields = contest?.fields ?? [];
  const inContest = { ...view, attempt: contest?.anyones, result: undefined };
  return card(view, {
    title: view.title,
    rulesetName: view.skill.rules.name,
    picker: headerLists(view, view.lists),
    result: () => html`
      ${answer(view, view.answer, { shownFields: namesOf(fields) })}
      ${creaturesDice(view)}
      ${otherSide(view)}
      ${smallNotice(context.settings.warning)}
      ${smallNotice(contest && party.otherRuleset)}`,
    form: html`
      ${fields.length > 0 ? fieldGrid(view, fields) : ""}
      <div class="keep">
        ${view.attempt ? plainButton("Add to opponents", view.addToOpponents) : ""}
        <div role="status">${smallNotice(context.reader.news)}</div>
      </div>`,
    panels: contest
      ? [rulePanel(inContest, [contest.task]), breakdownPanel(() => partyBreakdown(inContest, contest.roll))]
      : [],
  });
}
