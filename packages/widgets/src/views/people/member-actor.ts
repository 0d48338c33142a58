// A character as they stand right now: the sheet, with whatever is switched on and whatever a tag adds.
import type { Actor } from "@skillwright/core";
import type { Rules } from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import type { Entries, Errors } from "../form/entries.ts";
import { actorFieldOf, readActor } from "../form/read-entries.ts";

/** Whoever has chips: a member of the party, an opponent, or a widget itself. */
export type Holder = Pick<Member, "actor" | "switchedOff" | "ownBonuses">;

/** An entry that adds to whoever acts. Any other field of an actor says who that is. */
export function addsToActor(entryName: string): boolean {
  const field = actorFieldOf(entryName);
  return field === "affectedBy" || field === "magicItems";
}

export const namesActor = (entryName: string): boolean =>
  actorFieldOf(entryName) !== undefined && !addsToActor(entryName);

/** Who acts, as the entries give them over `base`, without what the entries add. */
export function readSheet(rules: Rules, entries: Entries, errors: Errors, base?: Actor): Actor {
  const ofSheet = new Map([...entries].filter(([name]) => namesActor(name)));
  return readActor(rules, ofSheet, errors, base);
}

/** Joins the lists of `added` to the actor's own. */
export function addToActor(actor: Actor, { affectedBy = [], magicItems = [], bonuses = [] }: Actor): Actor {
  return {
    ...actor,
    ...(affectedBy.length > 0 && { affectedBy: [...(actor.affectedBy ?? []), ...affectedBy] }),
    ...(magicItems.length > 0 && { magicItems: [...new Set([...(actor.magicItems ?? []), ...magicItems])] }),
    ...(bonuses.length > 0 && { bonuses: [...(actor.bonuses ?? []), ...bonuses] }),
  };
}

/** The actor that every check of a member is made with: it has the own bonuses that are on. */
export function memberActor({ actor, ownBonuses = [] }: Holder): Actor {
  const bonuses = ownBonuses.flatMap(({ skills, isOn, label, value, type }) =>
    isOn ? skills.map((skill) => ({ skill, label, value, ...(type && { type }) })) : [],
  );
  return addToActor(actor, { bonuses });
}

/** A member or an opponent as they stand right now. */
export const asTheyStand = (member: Member): Member => ({ ...member, actor: memberActor(member) });
