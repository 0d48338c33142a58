import { html } from "lit";
import { LoadError } from "../../base/errors.ts";
import type { Party } from "../../party/format.ts";
import type { Member } from "../../party/member.ts";
import { type RosterView, SHARE_PANEL } from "../../views/roster/roster-view.ts";
import { plainButton } from "../parts/buttons.ts";
import { disclosure, header } from "../parts/card.ts";
import { fieldGrid } from "../parts/fields.ts";
import type { FormActions } from "../parts/live.ts";
import { errorAlert, smallNotice } from "../parts/messages.ts";
import { retryButton } from "../parts/status.ts";
import { troubleNotices } from "../parts/troubles.ts";
import { type ListActions, listOrEditor, mendButton } from "../party/list.ts";
import { type OfferActions, offerNotice } from "../party/offer.ts";
import { backupReminder, linkBox, type Share, type SharingActions, sharing } from "../party/sharing.ts";

export interface RosterActions {
  receive(party: Party): void;
}

type LiveRoster = RosterView & FormActions & ListActions & OfferActions & SharingActions & RosterActions;

/** All that answers the reader, in one place that can be brought into view. */
function answers(view: LiveRoster): unknown {
  const { headline, error, warnings, offer, list, context } = view;
  // Nothing above a removed row may change its height.
  const isOld = context.reader.news && list.rows.some(({ isRemoved }) => isRemoved);
  return html`
    <div class="stack answers" tabindex="-1">
      <p class=${list.editor ? "unseen" : ""} part="answer" role="status"><strong>${headline.title}</strong> <span class=${isOld ? "old" : ""}>${headline.detail}</span></p>
      ${errorAlert(error)}
      ${troubleNotices(view, mendButton(view, list))}
      ${warnings.map(smallNotice)}
      ${offer ? offerNotice(view, offer) : ""}
    </div>`;
}

/** The way to the author's party, or why there is none. */
function pagePartyButton({ pageParty, receive, context }: LiveRoster): unknown {
  const { error } = context.pageParty;
  if (error) return [errorAlert(error.message), error instanceof LoadError ? retryButton : ""];
  return pageParty ? plainButton("Use this page's party", () => receive(pageParty)) : "";
}

export function rosterCard(view: LiveRoster, share: Share, sheet: (member: Member) => unknown): unknown {
  const { title, list } = view;
  const isEmpty = list.rows.length === 0 && !list.editor;
  return html`
    <div class="card plain" part="card" role="group" aria-label=${title}>
      ${header(title, list.ruleset.name)}
      ${answers(view)}
      ${list.editor ? "" : fieldGrid(view, view.fields)}
      ${listOrEditor(view, list, "Add a character", sheet)}
      ${isEmpty ? linkBox(view) : ""}
      ${pagePartyButton(view)}
      ${backupReminder(view, view.hasUnsentChanges && !list.editor ? ["party"] : [])}
      ${disclosure(view, { part: SHARE_PANEL, title: "Share, export and import", content: () => sharing(view, share, !isEmpty) })}
    </div>`;
}
