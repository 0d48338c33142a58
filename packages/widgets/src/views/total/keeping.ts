// Keeping a page's creature among the opponents.
import { count } from "@skillwright/core/internal";
import { type Member, memberWithId, nameOf } from "../../party/member.ts";
import { freeName, memberCalled } from "../../party/names.ts";
import { isSame } from "../../storage/ids.ts";
import type { Edit } from "../../storage/store.ts";
import type { Stored } from "../../stores/stores.ts";

export interface Creature {
  readonly member: Member;
  /** What of its block was not read. */
  readonly warnings: readonly string[];
}

/** It is there if it was added before, whatever the DM has made of it since, or if they pasted the same block. */
export function keptAs(opponents: readonly Member[], { id, actor }: Member): Member | undefined {
  const namesake = memberCalled(opponents, actor.name);
  return memberWithId(opponents, id) ?? (isSame(namesake?.actor.totals, actor.totals) ? namesake : undefined);
}

/** The guards of another room, with other figures, get a name of their own. */
export const keeping =
  (member: Member): Edit<readonly Member[]> =>
  (opponents) => {
    if (keptAs(opponents, member)) return opponents;
    const { actor } = member;
    const name = memberCalled(opponents, actor.name) ? freeName(opponents, actor.name) : nameOf(member);
    return [...opponents, { ...member, actor: { ...actor, name } }];
  };

/** Nothing where the save failed, which has a notice of its own. */
export function newsOfKeeping(
  opponents: Stored["opponents"],
  creature: Creature,
  wasKept: boolean,
): string | undefined {
  const kept = keptAs(opponents.value.items, creature.member);
  if (!kept || !opponents.isSaved) return undefined;
  if (wasKept) return `Already among the opponents: ${nameOf(kept)}.`;
  const { name: _, totals = {}, ...others } = kept.actor;
  const skills = count(Object.keys(totals).length, "skill");
  const read = Object.keys(others).length > 0 ? `${skills} and the rest of the block` : skills;
  return [`Added to the opponents: ${nameOf(kept)}, with ${read}.`, ...creature.warnings].join(" ");
}
