import { html } from "lit";
import { chipsOf, influenceOf } from "../../chips/chip.ts";
import type { Owner } from "../../chips/owners.ts";
import { addInfluence } from "../../chips/picker-forms.ts";
import { toggleButton } from "./controls.ts";
import type { ScreenView } from "./view.ts";

/** What comes up most at a table, and needs no figure. */
const USUAL_IDS = ["rage", "fatigued", "shaken", "sickened", "entangled", "invisibility"];

/** Those that a member does not have yet, each one tap from being on, with no search. */
export function usualChips({ ruleset: { rules } }: ScreenView, owner: Owner, done: () => void): unknown {
  const held = chipsOf(rules, owner).map(({ key }) => key);
  const entries = USUAL_IDS.filter((id) => !held.includes(id)).flatMap((id) => influenceOf(rules, id) ?? []);
  const switches = entries.map((entry) =>
    toggleButton(entry.name, false, () => {
      owner.change(addInfluence(rules, entry, entry.id));
      done();
    }),
  );
  return html`<div class="chip-list usual">${switches}</div>`;
}
