import type { Ruleset } from "@skillwright/core";
import { RULESET_IDS, RULESETS, type RulesetId, replaceName, unknownNames } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import { memberChips } from "../../chips/chip-row.ts";
import type { Field } from "../../form/field.ts";
import type { Form } from "../../form/form.ts";
import { controlOf, select, typedValue } from "../../parts/controls.ts";
import { chevron } from "../../parts/icons.ts";
import { inWords } from "../../party/actor-words.ts";
import type { Member, Party } from "../../party/format.ts";
import { partyButton } from "../../party/party-button.ts";
import { partyStore } from "../../party/store.ts";
import { memberWithId } from "../../party/update.ts";
import { rankFaults } from "./draft.ts";
import { type Fix, nameFlags } from "./name-flags.ts";

export interface Roster {
  readonly form: Form;
  readonly party: Party;
  readonly ruleset: Ruleset;
  /** The party's own ruleset, or else the one that it would be given. */
  readonly rulesetId: RulesetId | undefined;
  /** The members, and in their old places those just removed. */
  readonly rows: readonly Member[];
  readonly undoButton: unknown;
  sheet(member: Member): unknown;
  /** With no member, starts a new one. */
  edit(member?: Member): void;
  remove(member: Member): void;
}

function change(edit: (party: Party) => Party): void {
  partyStore().act(() => partyStore().change(edit));
}

/** The row of someone just removed keeps its size, so that a double tap cannot land on the next member. */
function memberRow({ form, party, ruleset, sheet, edit, remove }: Roster, member: Member): TemplateResult {
  const { actor } = member;
  const about = `${inWords(actor, "race")} ${inWords(actor, "classes")}`.trim();
  const isRemoved = !memberWithId(party, member.id);
  const sheetPanel = `sheet of ${member.id}`;
  const showsSheet = form.isOpen(sheetPanel) && !isRemoved;
  const store = partyStore();
  const fix: Fix = (wrong, right) =>
    store.act(() => store.changeMember(member.id, (old) => ({ ...old, actor: replaceName(old.actor, wrong, right) })));
  return html`
    <li class="member" part=${isRemoved ? "" : "row"} ?inert=${isRemoved}>
      <button class="who" aria-expanded=${showsSheet} title="Show the sheet" @click=${() => form.setOpen(sheetPanel, !showsSheet)}>
        <b>${actor.name}${chevron}</b><small>${about || inWords(actor, "totals")}</small>
        ${rankFaults(ruleset, actor).length > 0 ? html`<small class="error">Has illegal ranks</small>` : ""}
      </button>
      ${partyButton("Edit", () => edit(member), `Edit ${actor.name}`)}
      ${partyButton("Remove", () => remove(member), `Remove ${actor.name}`)}
      ${nameFlags(unknownNames(ruleset, actor), fix)}
      ${showsSheet ? sheet(member) : memberChips(form, ruleset.rules, member)}
    </li>`;
}

function rulesetField({ rulesetId }: Roster): Field {
  return {
    name: "partyRuleset",
    kind: "choice",
    label: "Its ruleset",
    rows: RULESETS.map(({ id, name }) => ({ id, label: name })),
    value: rulesetId,
    set(chosen) {
      const ruleset = RULESET_IDS.find((id) => id === chosen);
      if (ruleset) change((party) => ({ ...party, ruleset }));
    },
  };
}

function rename(event: Event): void {
  const name = typedValue(event);
  change((party) => ({ ...party, name }));
}

export function roster(given: Roster): TemplateResult {
  const { form, party, edit, undoButton } = given;
  const rows = repeat(
    given.rows,
    ({ id }) => id,
    (member) => memberRow(given, member),
  );
  return html`
    <div class="fields">
      <div>
        <label for="partyName">The party's name</label>
        <div class="box text"><input id="partyName" name="partyName" part="input" autocomplete="off" .value=${live(party.name)} @input=${rename}></div>
      </div>
      <div>
        <label for="partyRuleset">Its ruleset</label>
        ${select(controlOf(form, rulesetField(given)), true)}
      </div>
    </div>
    ${given.rows.length > 0 ? html`<ul class="list">${rows}</ul>` : ""}
    <div class="row add">${partyButton("Add a character", () => edit())}${undoButton}</div>`;
}
