// A party that comes from a link, a file or the page, to a reader who may have one already.
import type { Member, Party } from "./format.ts";
import { isSame, merge } from "./merge.ts";
import { freeName, memberCalled } from "./names.ts";
import { baseOf, keepRevision } from "./revisions.ts";
import { partyStore } from "./store.ts";
import { changeWithUndo } from "./undo.ts";

/** What to do with a newcomer who has the name of one of the reader's characters. */
export type Namesakes = "join" | "keep both";

export const memberWithId = ({ members }: Party, id: string): Member | undefined =>
  members.find((member) => member.id === id);

/** Each of the reader's characters whose name a newcomer has, by id, with that newcomer. */
export function namesakesOf(mine: Party, offered: Party, common: Party): Map<string, Member> {
  const newcomers = offered.members.filter(({ id }) => !memberWithId(mine, id) && !memberWithId(common, id));
  const onlyMine = mine.members.filter(({ id }) => !memberWithId(offered, id));
  return new Map(
    newcomers.flatMap((newcomer): [string, Member][] => {
      const namesake = memberCalled(onlyMine, newcomer.actor.name);
      return namesake ? [[namesake.id, newcomer]] : [];
    }),
  );
}

/** The reader's namesakes take the newcomers' ids, so that later updates find them. */
export const withNewcomersIds = (mine: Party, namesakes: ReadonlyMap<string, Member>): Party => ({
  ...mine,
  members: mine.members.map((member) => ({ ...member, id: namesakes.get(member.id)?.id ?? member.id })),
});

function renamed(offered: Party, newcomers: readonly Member[], mine: Party): Party {
  const everyone = [...mine.members, ...offered.members];
  const rename = (member: Member): Member => ({
    ...member,
    actor: { ...member.actor, name: freeName(everyone, member.actor.name) },
  });
  return { ...offered, members: offered.members.map((each) => (newcomers.includes(each) ? rename(each) : each)) };
}

/**
 * Makes in the reader's party the changes that the sender has made since `common`. It removes no one: a character
 * whom the update lacks may have come from another sender.
 */
export function updated(mine: Party, offered: Party, common: Party, namesakes: Namesakes): Party {
  const found = namesakesOf(mine, offered, common);
  const base = { ...common, members: common.members.filter(({ id }) => memberWithId(offered, id)) };
  // A party that names no ruleset takes none away.
  const theirs = { ...base, ...offered };
  if (namesakes === "join") return merge(base, theirs, withNewcomersIds(mine, found));
  return merge(base, renamed(theirs, [...found.values()], mine), mine);
}

/** The reader's party is the other one, but perhaps for the ruleset that it has taken from the page. */
export const hasAllOf = (mine: Party, other: Party): boolean =>
  isSame(mine, { ruleset: mine.ruleset, ...other, revisions: mine.revisions });

/** Takes a party at once where that can lose nothing. Otherwise offers it. */
export function receive(party: Party): void {
  const store = partyStore();
  store.offered = undefined;
  if (store.isUntouched) store.takeFirst(party);
  else if (hasAllOf(store.party, party)) keepRevision({ party, isReceived: true });
  else store.offered = party;
}

/** Undoing forgets that the party was received, so the same update can be taken again. */
function take(label: string, offered: Party, edit: (mine: Party) => Party, ownId?: string): void {
  const store = partyStore();
  const { revisions, ownMember } = store;
  changeWithUndo(label, edit, () => {
    store.revisions = revisions;
    if (ownId && ownMember) store.chooseOwnMember(ownMember.id);
  });
  keepRevision({ party: offered, isReceived: true });
  if (ownId) store.chooseOwnMember(ownId);
}

export function takeUpdate(offered: Party, namesakes: Namesakes): void {
  const { party, ownMember } = partyStore();
  const base = baseOf(offered);
  const own = namesakes === "join" && ownMember ? namesakesOf(party, offered, base).get(ownMember.id) : undefined;
  take("the update", offered, (mine) => updated(mine, offered, base, namesakes), own?.id);
}

export const takeInstead = (offered: Party): void => take("the replacement", offered, () => offered);
