// Where chips are kept: with a member in the stored party, or among a widget's entries.
import type { Actor } from "@skillwright/core";
import { type Rules, requireActor } from "@skillwright/core/internal";
import { type Changes, type Entries, type Errors, noteError } from "../form/entries.ts";
import { readActor } from "../form/read-entries.ts";
import type { Member } from "../party/format.ts";
import type { PartyView } from "../party/party-controller.ts";
import { partyStore } from "../party/store.ts";
import type { Edit } from "./edits.ts";
import { addsToActor, addToActor, type Holder, memberActor } from "./member-actor.ts";

/** Some chips, and the way to change them. */
export interface Owner extends Holder {
  change(edit: Edit): void;
}

/** A member as stored, without what a widget has added. */
export function memberOwner(member: Member, onChange?: () => void): Owner {
  const store = partyStore();
  return {
    ...(store.party.members.find(({ id }) => id === member.id) ?? member),
    change(edit) {
      store.act(() => store.changeMember(member.id, (old) => ({ ...old, ...edit(old) })));
      onChange?.();
    },
  };
}

/** A part of `affectedBy`, so that it is forgotten whenever that is. */
const SPARES = "affectedBy.spares";

/** What a tag adds to whoever acts, as its reader has switched it. What cannot be read is noted in `errors`. */
export function widgetOwner(rules: Rules, entries: Entries, errors: Errors, enter: (changes: Changes) => void): Owner {
  const added = new Map([...entries].filter(([name]) => addsToActor(name) && name !== SPARES));
  const given = readActor(rules, added, errors);
  const actor = noteError(entries, errors, undefined, (): Actor => {
    requireActor(given);
    return given;
  });
  const holder = { ...(entries.get(SPARES)?.value as object | undefined), actor: actor ?? {} };
  return {
    ...holder,
    change(edit) {
      const { actor, ...spares } = edit(holder);
      enter({ affectedBy: actor.affectedBy, [SPARES]: spares });
    },
  };
}

export const ownersOf = (member: Member | undefined, widget: Owner, onChange?: () => void): [Owner, ...Owner[]] =>
  member ? [memberOwner(member, onChange), widget] : [widget];

/** The party with a widget's own chips and items added to every member. */
export function addToParty(party: PartyView, widget: Holder): PartyView {
  const added = memberActor(widget);
  const members = party.members.map((member) => ({ ...member, actor: addToActor(member.actor, added) }));
  return { ...party, members, chosen: members.find(({ id }) => id === party.chosen?.id) };
}
