import { html } from "lit";
import type { CheckView } from "../check/view.ts";
import { checkChips } from "../chips/check-chips.ts";
import type { PartyView } from "../party/party-controller.ts";
import { noticeWith, smallNotice } from "./messages.ts";
import { otherRulesetNote } from "./rule-panel.ts";
import { retryButton } from "./status.ts";

/** A member whom the page names and the party lacks. Where that leaves no answer, an error has said it already. */
export function missingMember({ missing }: PartyView, isAlreadySaid: boolean): unknown {
  if (!missing) return "";
  return isAlreadySaid ? retryButton : noticeWith(missing, retryButton);
}

/** What the reader should know besides the answer. */
export const notices = (view: CheckView, usesParty = view.party.chosen !== undefined): unknown => html`
  ${checkChips(view)}
  ${missingMember(view.party, view.errors.has("member"))}
  ${(view.conceal ? [] : view.notices).map((notice) => smallNotice(view.inUnits(notice)))}
  ${smallNotice(view.frame.warning)}
  ${usesParty ? smallNotice(view.party.otherRuleset) : ""}
  ${otherRulesetNote(view)}
  ${view.attempt?.secret ? html`<small class="assumed">The DM rolls this in secret.</small>` : ""}`;
