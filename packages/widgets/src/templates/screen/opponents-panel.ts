// The DM's opponents: the switches that set one against the party, and the list in which they are edited.
import { html, type TemplateResult } from "lit";
import { nameOf } from "../../party/member.ts";
import { toggleButton } from "../parts/buttons.ts";
import { listOrEditor } from "../party/list.ts";
import type { LiveScreen } from "./live-screen.ts";

export function opponentSwitches({ opponents, pickedOpponent, chooseOpponent }: LiveScreen): unknown {
  const switches = opponents.rows.flatMap(({ owner, isRemoved }) => {
    const isPicked = owner.id === pickedOpponent?.id;
    return toggleButton(
      nameOf(owner),
      isPicked,
      isRemoved ? undefined : () => chooseOpponent(isPicked ? "" : owner.id),
    );
  });
  if (switches.length === 0) return "";
  return html`<div class="chip-list against" role="group" aria-label="Against"><small>Against</small>${switches}</div>`;
}

export function opponentsPanel(view: LiveScreen): TemplateResult {
  const { opponents } = view;
  const isEmpty = opponents.rows.length === 0 && !opponents.editor;
  return html`
    <section class="stack opponents" part="opponents" aria-label="Opponents">
      <div class="heading"><b>Opponents</b></div>
      ${isEmpty ? html`<small>Paste or type a guard once, and roll against them anywhere on this site. Players never get them.</small>` : ""}
      ${listOrEditor(view, opponents, "Add an opponent")}
    </section>`;
}
