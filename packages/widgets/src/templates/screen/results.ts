// The check on show: what it is, each member's chance or result, and its main fields.
import { html, type TemplateResult } from "lit";
import { tryRows } from "../check/try-rows.ts";
import { fieldGrid } from "../parts/fields.ts";
import { smallNotice } from "../parts/messages.ts";
import type { LiveScreen } from "./live-screen.ts";

export function results(view: LiveScreen): TemplateResult {
  if (!view.check) return html`<p part="answer" role="status">No check fits those words yet. Try a skill's name.</p>`;
  const { title, tally, details, roll, notices, fields } = view.check;
  return html`
    <div class="outcome">
      <p part="answer" role="status"><strong>${title}</strong> <b>${tally}</b> <span>${details.map((each) => `${each}. `)}</span></p>
      ${tryRows(view, roll)}
    </div>
    ${notices.map(smallNotice)}
    ${fieldGrid(view, fields)}`;
}
