// The way back from an edit. It leaves alone whatever has changed again since.
import { isSame } from "../storage/ids.ts";
import type { Edit } from "../storage/store.ts";
import type { Party, Stamps } from "./format.ts";
import { type Member, memberWithId } from "./member.ts";
import { stampsOf, valuesOfParty } from "./times.ts";
import { changesBetween, type Values, valuesOf, withKey, withValues } from "./values.ts";

/** The changes that put back each value which still is as the edit left it. */
function backTo(before: Values, after: Values, current: Values): Values {
  return new Map([...changesBetween(after, before)].filter(([path]) => isSame(current.get(path), after.get(path))));
}

/** A character who comes back has their old place. */
export const undoingMembers =
  (before: readonly Member[], after: readonly Member[]): Edit<readonly Member[]> =>
  (current) => {
    const members = current.flatMap((member) => {
      const [was, became] = [memberWithId(before, member.id), memberWithId(after, member.id)];
      if (!became) return member;
      return was ? withValues(member, backTo(valuesOf(was), valuesOf(became), valuesOf(member))) : [];
    });
    for (const [place, member] of before.entries())
      if (!memberWithId(after, member.id) && !memberWithId(members, member.id)) members.splice(place, 0, member);
    return members;
  };

const undoingValues =
  (before: Party, after: Party): Edit<Party> =>
  (current) => {
    const now = valuesOfParty(current);
    const { name = "", ruleset } = Object.fromEntries([
      ...now,
      ...backTo(valuesOfParty(before), valuesOfParty(after), now),
    ]);
    const members = undoingMembers(before.members, after.members)(current.members);
    return withKey({ ...current, name: name as string, members }, "ruleset", ruleset);
  };

const byPath = (stamps: Stamps): Values => new Map(Object.entries(stamps));

function stampsBack(before: Stamps, after: Stamps, current: Stamps): Stamps {
  const stamps = [...new Map([...byPath(current), ...backTo(byPath(before), byPath(after), byPath(current))])];
  return Object.fromEntries(stamps.filter(([, stamp]) => stamp)) as Stamps;
}

/** The times go back too, so it is as if the update had been declined. */
export const undoingUpdate =
  (before: Party, after: Party): Edit<Party> =>
  (current) => {
    const ids = Object.keys({ ...before.times.members, ...current.times.members });
    const members = ids.map((id) => [id, stampsBack(stampsOf(before, id), stampsOf(after, id), stampsOf(current, id))]);
    const party = stampsBack(before.times.party, after.times.party, current.times.party);
    return { ...undoingValues(before, after)(current), times: { party, members: Object.fromEntries(members) } };
  };
