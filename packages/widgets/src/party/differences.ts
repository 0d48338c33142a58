// How a party that arrives differs from the reader's own, and taking some of that.
import { own } from "@skillwright/core/internal";
import { isSame } from "../storage/ids.ts";
import type { Edit } from "../storage/store.ts";
import type { Party, Stamps } from "./format.ts";
import { type Member, memberWithId, withEdited } from "./member.ts";
import {
  fits,
  IS_MEMBER,
  isUsualRuleset,
  NO_TIME,
  stamped,
  stampsOf,
  timed,
  timeOf,
  valuesOfMember,
  valuesOfParty,
  withStamps,
} from "./times.ts";
import { changesBetween, type Values, withKey, withValues } from "./values.ts";

/** "unsure" is for the reader to decide: a character's removal, or a value of which neither copy is known to be later. */
export type Standing = "later" | "unsure" | "older";

export interface Difference {
  /** Undefined for the party's own name and ruleset. */
  readonly memberId: string | undefined;
  readonly path: string;
  readonly mine: unknown;
  readonly theirs: unknown;
  readonly standing: Standing;
}

/** One side's values, of the party itself or of one member. */
interface Side {
  readonly values: Values;
  readonly stamps: Stamps;
}

const partySide = (party: Party): Side => ({ values: valuesOfParty(party), stamps: party.times.party });

function memberSide(party: Party, id: string): Side {
  const member = memberWithId(party.members, id);
  return { values: member ? valuesOfMember(member) : new Map(), stamps: stampsOf(party, id) };
}

/** Undefined where the sender simply never had the value. */
function standingOf(path: string, mine: Side, theirs: Side): Standing | undefined {
  const [stamp, value] = [own(theirs.stamps, path), theirs.values.get(path)];
  if (stamp === undefined && value === undefined) return undefined;
  // A value with no stamp that fits it was written by hand, or by a version that kept no times.
  if (!fits(stamp, value)) return "later";
  const lead = timeOf(stamp) - timeOf(own(mine.stamps, path));
  if (lead === 0) return "unsure";
  return lead > 0 ? "later" : "older";
}

function differencesOf(memberId: string | undefined, mine: Side, theirs: Side, unknown?: Standing): Difference[] {
  return [...changesBetween(mine.values, theirs.values)].flatMap(([path, value]) => {
    const standing = standingOf(path, mine, theirs) ?? unknown;
    return standing ? { memberId, path, mine: mine.values.get(path), theirs: value, standing } : [];
  });
}

const leftToReader = (difference: Difference): Difference =>
  difference.standing === "later" ? { ...difference, standing: "unsure" } : difference;

const hasUnchosenRuleset = ({ ruleset, times }: Party): boolean =>
  isUsualRuleset(ruleset) && timeOf(times.party.ruleset) <= NO_TIME;

/** The usual ruleset, where nobody chose it, never displaces another, and gives way even to one that has no time. */
function ofPartyItself(mine: Party, theirs: Party): Difference[] {
  return differencesOf(undefined, partySide(mine), partySide(theirs)).map((difference) => {
    if (difference.path !== "ruleset") return difference;
    if (hasUnchosenRuleset(theirs)) return leftToReader(difference);
    return hasUnchosenRuleset(mine) ? { ...difference, standing: "later" } : difference;
  });
}

/** A character joins or leaves whole. */
function ofMembership(id: string, mine: Side, theirs: Side): Difference[] {
  const all = differencesOf(id, mine, theirs).filter(({ path }) => path === IS_MEMBER);
  const wasRemovedHere = IS_MEMBER in mine.stamps && !fits(theirs.stamps[IS_MEMBER], true);
  return mine.values.size > 0 || wasRemovedHere ? all.map(leftToReader) : all;
}

const changesIn = (differences: readonly Difference[]): Values =>
  new Map(differences.map(({ path, theirs }) => [path, theirs]));

function ofMember(id: string, myParty: Party, theirParty: Party): Difference[] {
  const [mine, theirs] = [memberSide(myParty, id), memberSide(theirParty, id)];
  const member = memberWithId(myParty.members, id);
  if (!member || theirs.values.size === 0) return ofMembership(id, mine, theirs);
  const hasTimes = Object.keys(theirs.stamps).length > 0;
  const all = differencesOf(id, mine, theirs, hasTimes ? undefined : "unsure");
  // Some values rest on another, as a switch does on its bonus. Without that one, they change nothing.
  const after = valuesOfMember(withValues(member, changesIn(all.filter(({ standing }) => standing !== "older"))));
  return all.filter(({ path, theirs, standing }) => standing === "older" || isSame(after.get(path), theirs));
}

const idsIn = ({ members, times }: Party): string[] => [
  ...new Set([...members.map(({ id }) => id), ...Object.keys(times.members)]),
];

export function differencesBetween(party: Party, theirs: Party): Difference[] {
  const mine = stamped(party);
  return [...ofPartyItself(mine, theirs), ...idsIn(theirs).flatMap((id) => ofMember(id, mine, theirs))];
}

/** The later of the two stamps, for each value that both sides now have. A value that was declined keeps its own. */
function laterStamps(mine: Side, theirs: Stamps): Stamps {
  const isLater = ([path, stamp]: [string, string]): boolean =>
    fits(stamp, mine.values.get(path)) && timeOf(stamp) > timeOf(own(mine.stamps, path));
  return { ...mine.stamps, ...Object.fromEntries(Object.entries(theirs).filter(isLater)) };
}

/** In order of when each was made, so that every copy comes to list them alike. */
function withNewcomer(party: Party, newcomer: Member, stamps: Stamps): Party {
  const madeAt = (times: Stamps): number => Math.min(...Object.values(times).map(timeOf));
  const place = party.members.findIndex(({ id }) => madeAt(stampsOf(party, id)) > madeAt(stamps));
  const members = party.members.toSpliced(place < 0 ? party.members.length : place, 0, newcomer);
  const { [IS_MEMBER]: mark } = stampsOf(party, newcomer.id);
  return withStamps({ ...party, members }, newcomer.id, { ...stamps, ...(mark && { [IS_MEMBER]: mark }) });
}

function takeOfMember(party: Party, id: string, theirs: Party, changes: Values): Party {
  const [member, newcomer] = [memberWithId(party.members, id), memberWithId(theirs.members, id)];
  if (changes.has(IS_MEMBER) && !newcomer)
    return { ...party, members: party.members.filter((each) => each !== member) };
  if (changes.has(IS_MEMBER) && newcomer && !member) return withNewcomer(party, newcomer, stampsOf(theirs, id));
  return { ...party, members: withEdited(party.members, id, (each) => withValues(each, changes)) };
}

function withLaterStamps(party: Party, theirs: Party): Party {
  const times = { ...party.times, party: laterStamps(partySide(party), theirs.times.party) };
  return idsIn(theirs).reduce(
    (merged, id) => {
      const isInOne = Boolean(memberWithId(party.members, id)) !== Boolean(memberWithId(theirs.members, id));
      return isInOne ? merged : withStamps(merged, id, laterStamps(memberSide(party, id), stampsOf(theirs, id)));
    },
    { ...party, times },
  );
}

/** Each value that is taken keeps the sender's time, if that is the later. Otherwise it is the reader's edit, made `now`. */
export function taking(taken: readonly Difference[], sent: Party, now: number): Edit<Party> {
  const theirs = stamped(sent);
  const changesOf = (id: string | undefined): Values => changesIn(taken.filter(({ memberId }) => memberId === id));
  return timed((mine) => {
    const { name = "", ruleset } = Object.fromEntries([...valuesOfParty(mine), ...changesOf(undefined)]);
    const renamed = withKey({ ...mine, name: name as string }, "ruleset", ruleset);
    const merged = idsIn(theirs).reduce((party, id) => takeOfMember(party, id, theirs, changesOf(id)), renamed);
    return withLaterStamps(merged, theirs);
  }, now);
}
