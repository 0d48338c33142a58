import { html } from "lit";
import type { SheetView } from "../../views/sheet/sheet-view.ts";
import { notesList } from "../check/breakdown.ts";
import { missingMember } from "../check/notices.ts";
import { tryRows } from "../check/try-rows.ts";
import { answer } from "../parts/answer.ts";
import { header } from "../parts/card.ts";
import { CHIPS_PANEL, chipRow } from "../parts/chip-row.ts";
import { fieldGrid } from "../parts/fields.ts";
import type { FormActions, RowActions } from "../parts/live.ts";
import { smallNotice } from "../parts/messages.ts";
import { troubleNotices } from "../parts/troubles.ts";

export function sheetCard(view: SheetView & FormActions & RowActions): unknown {
  const { party, pickers, partyRoll, actor, owners, ruleset } = view;
  const list =
    partyRoll &&
    html`
      ${tryRows(view, partyRoll, view)}
      <small>The latest rolled come first, and then the best. Skills that this character cannot try are left out, and so are abilities with no score.</small>
      ${notesList(view, party.chosen?.notes ?? [])}`;
  return html`
    <div class="card" part="card" role="group" aria-label="Skills">
      ${header("Skills", ruleset.name)}
      ${answer(view, view.answer)}
      ${missingMember(party, view.errors.has("member"))}
      ${troubleNotices(view)}
      ${party.chosen ? smallNotice(party.otherRuleset) : ""}
      ${pickers.length > 0 ? fieldGrid({ ...view, errors: new Map() }, pickers) : ""}
      ${owners && chipRow(view, { rules: ruleset.rules, owners, panel: CHIPS_PANEL, who: actor?.name })}
      ${list}
    </div>`;
}
