// Chips in a widget about one check.

import type { Actor, Attempt } from "@skillwright/core";
import { html } from "lit";
import type { CheckView } from "../check/view.ts";
import type { Member } from "../party/format.ts";
import { ADD_WORDS, chipRow, countedNote, switchedOnNote } from "./chip-row.ts";
import { addToActor, memberActor } from "./member-actor.ts";
import { memberOwner } from "./owners.ts";

const PANEL = "chips";

/** The row beside the answer. */
export function checkChips(view: CheckView): unknown {
  const { skill, owners, actor } = view;
  return chipRow(view, {
    rules: skill.rules,
    owners,
    panel: PANEL,
    who: actor.name,
    skillId: skill.id,
    hidesEmpty: true,
  });
}

/** Opens that row's search, which has no button of its own until there is a chip. */
export function addChipButton(view: CheckView): unknown {
  const button = html`<button part="button" @click=${() => view.setOpen(PANEL, true)}>${ADD_WORDS}</button>`;
  return [view.isLocked("affectedBy") ? "" : button, countedNote(view.skill.rules, view.owners)];
}

/** Someone whose name was typed in a list is affected by whatever the widget has on, as a member is. */
export const withWidgetChips = ({ owners: [first, widget = first] }: CheckView, actor: Actor): Actor =>
  addToActor(actor, memberActor(widget));

/** What is on for one member, in a row or a column of theirs. */
export const memberNote = ({ skill }: CheckView, member: Member): unknown =>
  switchedOnNote(skill.rules, [memberOwner(member)]);

type Checks = readonly { attempt: Attempt }[];

/** The members who take part in a scene. */
export function membersIn({ party }: CheckView, checks: Checks = []): Member[] {
  // A typed name may be a member's too, so the whole actor is compared.
  const actors = new Set(checks.map(({ attempt }) => JSON.stringify(attempt.actor)));
  return party.members.filter((member) => actors.has(JSON.stringify(member.actor)));
}

/** What is on for each member who takes part in a scene. The chosen one has chips instead. */
export function partyNotes(view: CheckView, checks?: Checks): unknown {
  return membersIn(view, checks)
    .filter((member) => member !== view.party.chosen)
    .map((member) => switchedOnNote(view.skill.rules, [memberOwner(member)], member.actor.name));
}
