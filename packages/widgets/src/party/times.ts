// Each value of the party has the time at which it was last set, so that two copies merge with no history.
// A stamp is that time, a space, and the value's fingerprint. A stamp with no value marks a removal.
import { own, RULESET_IDS, type RulesetId } from "@skillwright/core/internal";
import { fingerprint } from "../storage/ids.ts";
import type { Edit } from "../storage/store.ts";
import type { Party, Stamps } from "./format.ts";
import { type Member, memberWithId } from "./member.ts";
import { type Values, valuesOf } from "./values.ts";

/** The path whose value is that a character is in the party. */
export const IS_MEMBER = "member";

/** The time of a value that nobody is known to have set. */
export const NO_TIME = 0;

export const stampOf = (time: number, value: unknown): string => `${time} ${fingerprint(value)}`;

/** With no stamp, earlier than any. */
export function timeOf(stamp: string | undefined): number {
  const time = Number.parseInt(stamp ?? "", 10);
  return Number.isSafeInteger(time) ? time : NO_TIME - 1;
}

/** False where the value has changed since it was stamped, as by a person who edits a file. */
export const fits = (stamp: string | undefined, value: unknown): boolean => stamp === stampOf(timeOf(stamp), value);

export const valuesOfParty = ({ name, ruleset }: Party): Values =>
  new Map(Object.entries({ name, ruleset }).filter(([, value]) => value));

export const valuesOfMember = (member: Member): Values => new Map([[IS_MEMBER, true], ...valuesOf(member)]);

export const stampsOf = ({ times }: Party, memberId: string): Stamps => own(times.members, memberId) ?? {};

export const withStamps = (party: Party, memberId: string, stamps: Stamps): Party => ({
  ...party,
  times: { ...party.times, members: { ...party.times.members, [memberId]: stamps } },
});

/** A change is always later than the value that it replaces, however slow this clock is. */
const restamp = (stamp: string | undefined, value: unknown, now: number): string =>
  stamp && fits(stamp, value) ? stamp : stampOf(Math.max(now, timeOf(stamp) + 1), value);

function restampAll(stamps: Stamps, values: Values, now: number): Stamps {
  const paths = new Set([...values.keys(), ...Object.keys(stamps)]);
  return Object.fromEntries([...paths].map((path) => [path, restamp(own(stamps, path), values.get(path), now)]));
}

/** Stamps each value that has changed since its last stamp, or has none. */
export function stamped(party: Party, now = NO_TIME): Party {
  const ofMembers = party.members.map((member) => [
    member.id,
    restampAll(stampsOf(party, member.id), valuesOfMember(member), now),
  ]);
  const times = {
    party: restampAll(party.times.party, valuesOfParty(party), now),
    members: { ...party.times.members, ...Object.fromEntries(ofMembers) },
  };
  return { ...party, times };
}

/** A removed character keeps the stamps of their values, so an undo brings them back no newer than they were. */
function markRemoved(party: Party, { id }: Member, now: number): Party {
  const stamps = stampsOf(party, id);
  return withStamps(party, id, { ...stamps, [IS_MEMBER]: restamp(stamps[IS_MEMBER], undefined, now) });
}

/** An edit that the reader makes at the time `now`. */
export const timed =
  (edit: Edit<Party>, now: number): Edit<Party> =>
  (party) => {
    const before = stamped(party);
    const after = edit(before);
    const removed = before.members.filter(({ id }) => !memberWithId(after.members, id));
    return removed.reduce((marked, member) => markRemoved(marked, member, now), stamped(after, now));
  };

export const isUsualRuleset = (ruleset: unknown): boolean => ruleset === RULESET_IDS[0];

/**
 * A party that has no ruleset takes the one that it is built or sent under. That is no edit, so it loses to any that a
 * reader picks. One that the page named still wins over the usual one, which nobody chose.
 */
export function builtUnder(party: Party, ruleset: RulesetId | undefined): Party {
  if (party.ruleset || !ruleset) return party;
  const stamp = stampOf(isUsualRuleset(ruleset) ? NO_TIME : NO_TIME + 1, ruleset);
  return { ...party, ruleset, times: { ...party.times, party: { ...party.times.party, ruleset: stamp } } };
}

/** The party as it goes into a link or a file. Of a character who was removed, only the mark goes. */
export function forSending(party: Party): Party {
  const { times } = stamped(party);
  const members = Object.entries(times.members).flatMap(([id, stamps]): [string, Stamps][] => {
    if (memberWithId(party.members, id)) return [[id, stamps]];
    const mark = stamps[IS_MEMBER];
    return mark && fits(mark, undefined) ? [[id, { [IS_MEMBER]: mark }]] : [];
  });
  return { ...party, times: { ...times, members: Object.fromEntries(members) } };
}
