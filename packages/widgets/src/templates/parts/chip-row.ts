import type { Rules } from "@skillwright/core/internal";
import { html, nothing } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { nameOf } from "../../party/member.ts";
import { inTurn, opening, setting } from "../../views/form/reader.ts";
import { type Chip, chipsOf, itemsOf } from "../../views/people/chip.ts";
import { type ChipEdit, switchAllOff } from "../../views/people/chip-edits.ts";
import { puttingBack } from "../../views/people/chip-search.ts";
import type { Holder } from "../../views/people/member-actor.ts";
import { type Owner, type Owners, ownerKey } from "../../views/people/owners.ts";
import { chipSearch } from "./chip-search.ts";
import { cross, tick } from "./icons.ts";
import type { LiveForm } from "./live.ts";

export interface ChipRow {
  readonly rules: Rules;
  readonly owners: Owners;
  /** The name under which the form keeps the search open. */
  readonly panel: string;
  /** Tells one row from the next, for a screen reader. */
  readonly who?: string | undefined;
  /** The one skill that the widget is about. */
  readonly skillId?: string;
  /** With no chips, the row takes no room, and Options opens the search. */
  readonly hidesEmpty?: boolean;
}

/** The name of every search's panel begins so. */
export const CHIPS_PANEL = "chips";

export const ADD_WORDS = "Add a condition, spell or bonus";

/** Only one search is open at a time, and it opens empty. */
export function openChipSearch(form: LiveForm, panel: string, isOpen = true): void {
  const others = [...form.context.reader.openPanels].filter((each) => each.startsWith(CHIPS_PANEL));
  form.show(
    inTurn(...others.map((each) => opening(each, false)), opening(panel, isOpen), setting({ chipSearch: undefined })),
  );
}

export function countedNote(rules: Rules, holders: readonly Holder[]): unknown {
  const { counted, notCounted } = itemsOf(rules, holders);
  const note = (lead: string, names: readonly string[]): unknown =>
    names.length > 0 ? html`<small class="counted">${lead}: ${names.join(", ")}.</small>` : "";
  return [note("Already counted", counted), note("Not counted", notCounted)];
}

/** What is on, in words, where there is no room for chips. */
export const switchedOnNote = (names: string, who?: string): unknown =>
  names ? html`<small class="switched-on">${who ? `${who}: ` : ""}${names}</small>` : "";

/** The control in use is about to go, so the focus moves to one that stays. */
function keepFocus({ target }: Event, selector = ".opener"): void {
  const row = (target as Element).closest(".chips");
  (row?.querySelector<HTMLElement>(selector) ?? row?.closest(".card")?.querySelector<HTMLElement>(selector))?.focus();
}

function chipButtons(form: LiveForm, chip: Chip, owner: Owner, isLocked: boolean, canRemove: boolean): unknown {
  const remove = (event: Event): void => {
    keepFocus(event);
    form.removeChip(owner, chip);
  };
  return html`
    <span class="chip">
      <button aria-pressed=${chip.isOn} title=${chip.summary ?? nothing} ?disabled=${isLocked}
        @click=${() => form.editChips(owner, chip.toggle)}>${tick}${chip.name}</button>
      ${canRemove ? html`<button class="icon" aria-label="Remove ${chip.name}" @click=${remove}>${cross}</button>` : ""}
    </span>`;
}

function undoButton(form: LiveForm, owners: Owners): unknown {
  const { removedChip: removed } = form.context.reader;
  const owner = owners.find((each) => ownerKey(each) === removed?.ownerKey);
  if (!removed || !owner) return "";
  const undo = (event: Event): void => {
    keepFocus(event);
    form.editChips(owner, puttingBack(removed.holder));
  };
  return html`<button aria-label="Undo removing ${removed.name}" @click=${undo}>Undo</button>`;
}

/** The chips of one character, the search that adds one, and the items that their sheet holds. */
export function chipRow(form: LiveForm, { rules, owners, panel, who, skillId, hidesEmpty }: ChipRow): unknown {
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

  const close = (event: Event, edit?: ChipEdit): void => {
    const rowStays = edit || chips.length > 0 || !hidesEmpty;
    keepFocus(event, rowStays ? ".opener" : '[part="options"] summary');
    if (edit) form.editChips(owners[0], edit);
    openChipSearch(form, panel, false);
  };
  const clear = (event: Event): void => {
    keepFocus(event);
    for (const owner of owners) form.editChips(owner, switchAllOff);
  };
  const closedWords = isEmpty ? ADD_WORDS : "Change";
  const actions = html`
    <button class="opener" aria-expanded=${isOpen}
      @click=${(event: Event) => (isOpen ? close(event) : openChipSearch(form, panel))}>${isOpen ? "Done" : closedWords}</button>
    ${chips.some(({ chip }) => chip.isOn) ? html`<button @click=${clear}>All off</button>` : ""}
    ${undoButton(form, owners)}`;
  return html`
    <div class="chips" role="group" aria-label="What affects ${who ?? "the character"}">
      <div class="chip-list">
        ${repeat(
          chips,
          ({ key }) => key,
          ({ chip, owner }) => chipButtons(form, chip, owner, isLocked, isOpen),
        )}
        ${isLocked ? "" : html`<span class="chip-actions">${actions}</span>`}
        ${countedNote(rules, owners)}
      </div>
      ${isOpen ? chipSearch(form, { rules, skillId, close }) : ""}
    </div>`;
}

export const chipsPanelOf = (owner: Owner): string => `${CHIPS_PANEL} of ${ownerKey(owner)}`;

/** The chips of a member or an opponent, for a list of them. */
export const storedChips = (form: LiveForm, rules: Rules, owner: Owner): unknown =>
  chipRow(form, { rules, owners: [owner], panel: chipsPanelOf(owner), who: nameOf(owner) });
