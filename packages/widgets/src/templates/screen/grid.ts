// The members by skills, with their totals and chips.
import type { Skill } from "@skillwright/core";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { nameOf } from "../../party/member.ts";
import { chipsOf } from "../../views/people/chip.ts";
import { addInfluence, usualInfluences } from "../../views/people/chip-search.ts";
import type { Owner } from "../../views/people/owners.ts";
import { columnId, possibleColumns } from "../../views/screen/columns.ts";
import type { GridRow } from "../../views/screen/screen-view.ts";
import { toggleButton } from "../parts/buttons.ts";
import { chipsPanelOf, openChipSearch, storedChips } from "../parts/chip-row.ts";
import { smallDie } from "../parts/icons.ts";
import type { LiveScreen } from "./live-screen.ts";

const totalCell = ({ total, why }: GridRow["cells"][number]): TemplateResult =>
  html`<td title=${why ?? nothing}>${total ?? html`<span role="img" aria-label="Cannot try">–</span>`}</td>`;

function usualChips(view: LiveScreen, owner: Owner, done: () => void): TemplateResult {
  const { rules } = view.ruleset;
  const switches = usualInfluences(rules, owner).map((entry) =>
    toggleButton(entry.name, false, () => {
      view.editChips(owner, addInfluence(rules, entry, entry.id));
      done();
    }),
  );
  return html`<div class="chip-list usual">${switches}</div>`;
}

/** A member's name opens the search for a chip, so that one with no chips takes a single line. */
function memberRows(view: LiveScreen, { owner, cells }: GridRow): TemplateResult {
  const { rules } = view.ruleset;
  const name = nameOf(owner);
  const panel = chipsPanelOf(owner);
  const isOpen = view.isOpen(panel);
  const hasChips = isOpen || chipsOf(rules, owner).length > 0;
  const nameButton = createRef<HTMLElement>();
  const close = (): void => {
    nameButton.value?.focus();
    openChipSearch(view, panel, false);
  };
  const chips = (): unknown => [isOpen ? usualChips(view, owner, close) : "", storedChips(view, rules, owner)];
  return html`
    <tbody>
      <tr part="row">
        <th scope="row">
          <button class="name" ${ref(nameButton)} aria-expanded=${isOpen} aria-label="${name}: conditions, spells and bonuses"
            @click=${() => openChipSearch(view, panel, !isOpen)}><b>${name}</b><span aria-hidden="true">${isOpen ? "−" : "+"}</span></button>
        </th>
        ${cells.map(totalCell)}
      </tr>
      ${hasChips ? html`<tr><td class="of-member" colspan=${cells.length + 1}>${chips()}</td></tr>` : ""}
    </tbody>`;
}

const skillHeading = (view: LiveScreen, skill: Skill): TemplateResult => html`
  <th scope="col">
    <button class="roll" part="button" aria-label="Roll ${skill.name} for everyone"
      @click=${() => view.rollForAll({ skillName: skill.name })}>${smallDie}${skill.name}</button>
  </th>`;

export const grid = (view: LiveScreen): TemplateResult => html`
  <div class="grid" part="grid">
    <table aria-label="The party's skills">
      <colgroup><col>${view.columns.map(({ name }) => html`<col class=${name === view.question.skillName ? "asked" : ""}>`)}</colgroup>
      <thead><tr><th scope="col"><small>Tap a skill to roll it</small></th>${view.columns.map((skill) => skillHeading(view, skill))}</tr></thead>
      ${repeat(
        view.grid,
        ({ owner }) => owner.id,
        (row) => memberRows(view, row),
      )}
    </table>
  </div>`;

/** Every skill as a switch. The last column cannot be switched off. */
export function columnSwitches({ ruleset, columns, switchColumn }: LiveScreen): TemplateResult {
  const switchFor = (skill: Skill): TemplateResult => {
    const isShown = columns.map(columnId).includes(columnId(skill));
    return toggleButton(
      skill.name,
      isShown,
      isShown && columns.length === 1 ? undefined : () => switchColumn(skill, !isShown),
    );
  };
  return html`<div class="chip-list">${possibleColumns(ruleset, columns).map(switchFor)}</div>`;
}
