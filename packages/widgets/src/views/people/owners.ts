// Where chips are kept: with a stored member or opponent, or among a widget's entries.
import type { Actor } from "@skillwright/core";
import { type Rules, requireActor } from "@skillwright/core/internal";
import { type Member, memberWithId } from "../../party/member.ts";
import type { Stored } from "../../stores/stores.ts";
import { type Changes, type Entries, type Errors, noteError } from "../form/entries.ts";
import { readActor } from "../form/read-entries.ts";
import { addsToActor, type Holder } from "./member-actor.ts";

/** Some chips as they are kept, without what a widget has added. */
export interface Owner extends Member {
  readonly keptIn: "party" | "opponents" | "widget";
}

export const ownerKey = ({ keptIn, id }: Owner): string => `${keptIn} ${id}`;

export const memberOwner = ({ party }: Stored, member: Member): Owner => ({
  ...(memberWithId(party.value.members, member.id) ?? member),
  keptIn: "party",
});

export const opponentOwner = ({ opponents }: Stored, opponent: Member): Owner => ({
  ...(memberWithId(opponents.value.items, opponent.id) ?? opponent),
  keptIn: "opponents",
});

/** A part of `affectedBy`, so that it is forgotten whenever that is. */
const SPARES = "affectedBy.spares";

/** What a tag adds to whoever acts, as its reader has switched it. What cannot be read is noted in `errors`. */
export function widgetOwner(rules: Rules, entries: Entries, errors: Errors): Owner {
  const added = new Map([...entries].filter(([name]) => addsToActor(name) && name !== SPARES));
  const given = readActor(rules, added, errors);
  const actor = noteError(entries, errors, undefined, (): Actor => {
    requireActor(given);
    return given;
  });
  return { ...(entries.get(SPARES)?.value as object | undefined), id: "", actor: actor ?? {}, keptIn: "widget" };
}

/** The entries that hold a widget's own chips. */
export const widgetChips = ({ actor, switchedOff, ownBonuses }: Holder): Changes => ({
  affectedBy: actor.affectedBy ?? [],
  [SPARES]: { switchedOff, ownBonuses },
});

/** A new chip goes to the first. */
export type Owners = readonly [Owner, ...Owner[]];

export const ownersOf = (stored: Stored, member: Member | undefined, widget: Owner): Owners =>
  member ? [memberOwner(stored, member), widget] : [widget];
