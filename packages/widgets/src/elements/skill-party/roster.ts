import type { Ruleset } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { memberChips } from "../../chips/chip-row.ts";
import type { Form } from "../../form/form.ts";
import { typedValue } from "../../parts/controls.ts";
import type { Member, Party } from "../../party/format.ts";
import { partyStore } from "../../party/store.ts";
import { inWords } from "./actor-words.ts";
import { button } from "./controls.ts";
import { rankFaults } from "./draft.ts";

export interface Roster {
  readonly form: Form;
  readonly party: Party;
  readonly ruleset: Ruleset;
  /** The character whom Undo would bring back. */
  readonly lastRemoved: Member | undefined;
  /** With no member, starts a new one. */
  edit(member?: Member): void;
  remove(member: Member): void;
  undo(): void;
}

function memberRow({ form, ruleset, edit, remove }: Roster, member: Member): TemplateResult {
  const { actor } = member;
  const about = `${inWords(actor, "race")} ${inWords(actor, "classes")}`.trim();
  return html`
    <li part="row">
      <div>
        <b>${actor.name}</b><small>${about || inWords(actor, "totals")}</small>
        ${rankFaults(ruleset, actor).length > 0 ? html`<small class="error">Has illegal ranks</small>` : ""}
      </div>
      ${button("Edit", () => edit(member), `Edit ${actor.name}`)}
      ${button("Remove", () => remove(member), `Remove ${actor.name}`)}
      ${memberChips(form, ruleset.rules, member)}
    </li>`;
}

function rename(event: Event): void {
  const name = typedValue(event);
  partyStore().act(() => partyStore().change((party) => ({ ...party, name })));
}

export function roster(given: Roster): TemplateResult {
  const { party, lastRemoved, edit, undo } = given;
  const rows = repeat(
    party.members,
    ({ id }) => id,
    (member) => memberRow(given, member),
  );
  return html`
    <div>
      <label for="partyName">The party's name</label>
      <div class="box text"><input id="partyName" name="partyName" part="input" autocomplete="off" .value=${live(party.name)} @input=${rename}></div>
    </div>
    ${party.members.length > 0 ? html`<ul class="list">${rows}</ul>` : ""}
    <div class="row add">
      ${button("Add a character", () => edit())}
      ${lastRemoved ? button(`Undo: bring back ${lastRemoved.actor.name}`, undo) : ""}
    </div>`;
}
