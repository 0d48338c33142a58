// The members by skills, with their totals and chips.
import type { Skill } from "@skillwright/core";
import { signed } from "@skillwright/core/internal";
import { html, nothing, type TemplateResult } from "lit";
import { createRef, ref } from "lit/directives/ref.js";
import { repeat } from "lit/directives/repeat.js";
import { plainTask } from "../../check/choose-task.ts";
import { chipsOf } from "../../chips/chip.ts";
import { chipsPanelOf, memberChips } from "../../chips/chip-row.ts";
import { memberOwner } from "../../chips/owners.ts";
import { smallDie } from "../../parts/icons.ts";
import type { Member } from "../../party/format.ts";
import { memberCheck } from "../../party/member-check.ts";
import { canTry } from "./party-check.ts";
import { usualChips } from "./usual-chips.ts";
import type { ScreenView } from "./view.ts";

function totalCell(member: Member, skill: Skill): TemplateResult {
  const task = plainTask(skill);
  const { attempt, error } = task ? memberCheck({ task, inputs: {} }, member) : {};
  const why = error ?? attempt?.blocked?.reason;
  const total = canTry(attempt) ? signed(attempt.bonus.total) : html`<span role="img" aria-label="Cannot try">–</span>`;
  return html`<td title=${why ?? nothing}>${total}</td>`;
}

/** A member's name opens the search for a chip, so that one with no chips takes a single line. */
function memberRows(view: ScreenView, member: Member): TemplateResult {
  const { columns, ruleset } = view;
  const { name } = member.actor;
  const panel = chipsPanelOf(member);
  const isOpen = view.isOpen(panel);
  const owner = memberOwner(member);
  const hasChips = isOpen || chipsOf(ruleset.rules, owner).length > 0;
  const nameButton = createRef<HTMLElement>();
  const close = (): void => {
    nameButton.value?.focus();
    view.setOpen(panel, false);
  };
  const chips = (): unknown => [isOpen ? usualChips(view, owner, close) : "", memberChips(view, ruleset.rules, member)];
  return html`
    <tbody>
      <tr part="row">
        <th scope="row">
          <button class="name" ${ref(nameButton)} aria-expanded=${isOpen} aria-label="${name}: conditions, spells and bonuses"
            @click=${() => view.setOpen(panel, !isOpen)}><b>${name}</b><span aria-hidden="true">${isOpen ? "−" : "+"}</span></button>
        </th>
        ${columns.map((skill) => totalCell(member, skill))}
      </tr>
      ${hasChips ? html`<tr><td class="of-member" colspan=${columns.length + 1}>${chips()}</td></tr>` : ""}
    </tbody>`;
}

const skillHeading = (view: ScreenView, skill: Skill): TemplateResult => html`
  <th scope="col">
    <button class="roll" part="button" aria-label="Roll ${skill.name} for everyone"
      @click=${() => view.roll({ skillName: skill.name })}>${smallDie}${skill.name}</button>
  </th>`;

export const grid = (view: ScreenView): TemplateResult => html`
  <div class="grid" part="grid">
    <table aria-label="The party's skills">
      <colgroup><col>${view.columns.map(({ name }) => html`<col class=${name === view.question.skillName ? "asked" : ""}>`)}</colgroup>
      <thead><tr><th scope="col"><small>Tap a skill to roll it</small></th>${view.columns.map((skill) => skillHeading(view, skill))}</tr></thead>
      ${repeat(
        view.members,
        ({ id }) => id,
        (member) => memberRows(view, member),
      )}
    </table>
  </div>`;
