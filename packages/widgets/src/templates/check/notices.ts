// What the reader should know besides the answer.
import { RULESETS } from "@skillwright/core/internal";
import { html } from "lit";
import { nameOf } from "../../party/member.ts";
import type { CheckView } from "../../views/check/view.ts";
import { chipsOf } from "../../views/people/chip.ts";
import { opponentOwner } from "../../views/people/owners.ts";
import type { PartyView } from "../../views/people/party-view.ts";
import { plainButton } from "../parts/buttons.ts";
import { CHIPS_PANEL, chipRow, storedChips } from "../parts/chip-row.ts";
import type { FormActions } from "../parts/live.ts";
import { noticeWith, smallNotice } from "../parts/messages.ts";
import { retryButton } from "../parts/status.ts";

type LiveCheck = CheckView & FormActions;

/** A member whom the page names and the party lacks. Where that leaves no answer, an error has said it already. */
export function missingMember({ missing }: PartyView, isAlreadySaid: boolean): unknown {
  if (!missing) return "";
  return isAlreadySaid ? retryButton : noticeWith(missing, retryButton);
}

/** Says where the edition's text is missing, with the way to the later rule and the way back. */
function otherRulesetNote({ skill: { rules, lacksText }, context, borrowRuleset }: LiveCheck): unknown {
  if (context.settings.isRulesetBorrowed)
    return noticeWith(`This uses ${rules.name}, in place of the page's rules.`, plainButton("Go back", borrowRuleset));
  if (!lacksText) return "";
  const later = RULESETS.find(({ id }) => id === rules.id)?.later ?? "srd35";
  return noticeWith(
    "The 3.0 text is missing.",
    plainButton("Use the 3.5 rule", () => borrowRuleset(later)),
  );
}

function opponentChips(view: LiveCheck): unknown {
  const { opponent, skill, context } = view;
  const owner = opponent && opponentOwner(context.stored, opponent);
  if (!owner || chipsOf(skill.rules, owner).length === 0) return "";
  return html`<div class="of-opponent"><small>${nameOf(owner)}</small>${storedChips(view, skill.rules, owner)}</div>`;
}

export function notices(view: LiveCheck, usesParty = view.party.chosen !== undefined): unknown {
  const { skill, owners, actor, party, context } = view;
  return html`
    ${chipRow(view, { rules: skill.rules, owners, panel: CHIPS_PANEL, who: actor.name, skillId: skill.id, hidesEmpty: true })}
    ${opponentChips(view)}
    ${missingMember(party, view.errors.has("member"))}
    ${(view.conceal ? [] : view.notices).map((notice) => smallNotice(view.inUnits(notice)))}
    ${smallNotice(context.settings.warning)}
    ${usesParty ? smallNotice(party.otherRuleset) : ""}
    ${otherRulesetNote(view)}
    ${view.attempt?.secret ? html`<small class="assumed">The DM rolls this in secret.</small>` : ""}`;
}
