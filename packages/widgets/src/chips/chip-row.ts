import type { Rules } from "@skillwright/core/internal";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Form } from "../form/form.ts";
import { cross, tick } from "../parts/icons.ts";
import type { Member } from "../party/format.ts";
import { type Chip, chipsOf, influenceName, influenceOf } from "./chip.ts";
import { type Edit, switchAllOff } from "./edits.ts";
import type { Holder } from "./member-actor.ts";
import { memberOwner, type Owner } from "./owners.ts";
import { chipPicker } from "./picker.ts";

type Panels = Pick<Form, "isOpen" | "setOpen" | "isLocked">;

export interface ChipRow {
  readonly rules: Rules;
  /** A new chip goes to the first. */
  readonly owners: readonly [Owner, ...Owner[]];
  /** The name under which the form keeps the search open. */
  readonly panel: string;
  /** Tells one row from the next, for a screen reader. */
  readonly who?: string | undefined;
  /** The one skill that the widget is about. */
  readonly skillId?: string;
  /** With no chips, the row takes no room, and Options opens the search. */
  readonly hidesEmpty?: boolean;
}

export const ADD_WORDS = "Add a condition, spell or bonus";

/** The items of a sheet. One that is unknown, or not always at work, is in no figure. */
export function countedNote(rules: Rules, holders: readonly Holder[]): unknown {
  const ids = [...new Set(holders.flatMap(({ actor }) => actor.magicItems ?? []))];
  const counted = ids.filter((id) => influenceOf(rules, id)?.fields.includes("magicItems"));
  const others = ids.filter((id) => !counted.includes(id));
  const note = (lead: string, listed: readonly string[]): unknown =>
    listed.length > 0
      ? html`<small class="counted">${lead}: ${listed.map((id) => influenceName(rules, id)).join(", ")}.</small>`
      : "";
  return [note("Already counted", counted), note("Not counted", others)];
}

/** What is on, in words, where there is no room for chips. */
export function switchedOnNote(rules: Rules, holders: readonly Holder[], who?: string): unknown {
  const chips = holders.flatMap((holder) => chipsOf(rules, holder)).filter(({ isOn }) => isOn);
  const names = chips.map(({ name }) => name).join(", ");
  return names ? html`<small class="switched-on">${who ? `${who}: ` : ""}${names}</small>` : "";
}

/** The control in use is about to go, so the focus moves to one that stays. */
function keepFocus({ target }: Event, selector = ".opener"): void {
  const row = (target as Element).closest(".chips");
  (row?.querySelector<HTMLElement>(selector) ?? row?.closest(".card")?.querySelector<HTMLElement>(selector))?.focus();
}

function chipButtons(chip: Chip, owner: Owner, isLocked: boolean, canRemove: boolean): unknown {
  const remove = (event: Event): void => {
    keepFocus(event);
    owner.change(chip.remove);
  };
  return html`
    <span class="chip">
      <button aria-pressed=${chip.isOn} title=${chip.summary ?? nothing} ?disabled=${isLocked}
        @click=${() => owner.change(chip.toggle)}>${tick}${chip.name}</button>
      ${canRemove ? html`<button class="icon" aria-label="Remove ${chip.name}" @click=${remove}>${cross}</button>` : ""}
    </span>`;
}

/** The chips of one character, the search that adds one, and the items that their sheet holds. */
export function chipRow(form: Panels, { rules, owners, panel, who, skillId, hidesEmpty }: ChipRow): unknown {
  const isLocked = form.isLocked("affectedBy");
  const isOpen = form.isOpen(panel) && !isLocked;
  const chips = owners.flatMap((owner, place) =>
    chipsOf(rules, owner, skillId).map((chip, index, all) => {
      const copiesBefore = all.slice(0, index).filter(({ key }) => key === chip.key).length;
      return { chip, owner, key: `${place} ${copiesBefore} ${chip.key}` };
    }),
  );
  const isEmpty = chips.length === 0 && !isOpen;
  if (isEmpty && (hidesEmpty || isLocked)) return countedNote(rules, hidesEmpty ? owners.slice(-1) : owners);

  const close = (event: Event, edit?: Edit): void => {
    const rowStays = edit || chips.length > 0 || !hidesEmpty;
    keepFocus(event, rowStays ? ".opener" : '[part="options"] summary');
    if (edit) owners[0].change(edit);
    form.setOpen(panel, false);
  };
  const clear = (event: Event): void => {
    keepFocus(event);
    for (const owner of owners) owner.change(switchAllOff);
  };
  const closedWords = isEmpty ? ADD_WORDS : "Change";
  const actions = html`
    <button class="opener" aria-expanded=${isOpen}
      @click=${(event: Event) => (isOpen ? close(event) : form.setOpen(panel, true))}>${isOpen ? "Done" : closedWords}</button>
    ${chips.some(({ chip }) => chip.isOn) ? html`<button @click=${clear}>All off</button>` : ""}`;
  return html`
    <div class="chips" role="group" aria-label="What affects ${who ?? "the character"}">
      <div class="chip-list">
        ${repeat(
          chips,
          ({ key }) => key,
          ({ chip, owner }) => chipButtons(chip, owner, isLocked, isOpen),
        )}
        ${isLocked ? "" : html`<span class="chip-actions">${actions}</span>`}
        ${countedNote(rules, owners)}
      </div>
      ${isOpen ? chipPicker({ rules, skillId, close }) : ""}
    </div>`;
}

export const chipsPanelOf = ({ id }: Member): string => `chips of ${id}`;

/** A member's chips, for a list of the party. */
export const memberChips = (form: Panels, rules: Rules, member: Member): unknown =>
  chipRow(form, { rules, owners: [memberOwner(member)], panel: chipsPanelOf(member), who: member.actor.name });
