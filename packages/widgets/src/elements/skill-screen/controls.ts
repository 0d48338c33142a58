import { html, type TemplateResult } from "lit";
import { plainButton } from "../../parts/buttons.ts";
import { tick } from "../../parts/icons.ts";
import { smallNotice } from "../../parts/messages.ts";
import type { StoredList } from "../../storage/stored-list.ts";

/** Looks like a member's chip. */
export const toggleButton = (words: string, isOn: boolean, toggle: (() => void) | undefined): TemplateResult =>
  html`<span class="chip"><button aria-pressed=${isOn} ?disabled=${!toggle} @click=${toggle}>${tick}${words}</button></span>`;

/** Says when a list cannot be read or stored. Only the reader may give up what cannot be read. */
export function storageNote<Item>(list: StoredList<Item>, name: string): unknown {
  if (list.problem) {
    return html`
      ${smallNotice(`The stored ${name} cannot be read. ${list.problem} Nothing new is kept past this visit.`)}
      ${plainButton("Start again", () => list.clear(), `Start again: ${name}`)}`;
  }
  return list.isSaved
    ? ""
    : smallNotice(`This browser will not store the ${name}, so nothing is kept past this visit.`);
}
