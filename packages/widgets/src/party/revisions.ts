// The parties that this browser has sent and received. An update is held against the latest that its sender also knew,
// so that only what the sender has changed since then counts as a change.
import { NO_PARTY, type Party } from "./format.ts";
import { partyStore, type Revision } from "./store.ts";

/** Of those sent, and again of those received. */
const MOST_KEPT = 8;
const MOST_CHARACTERS = 100_000;

const idOf = ({ party }: Revision): string | undefined => party.revisions?.[0];

/** The same party always gets the same id, so its link changes only when it does. */
function newId(party: Party): string {
  let hash = 0;
  for (const character of JSON.stringify(party)) hash = (Math.imul(hash, 31) + (character.codePointAt(0) ?? 0)) >>> 0;
  return hash.toString(36);
}

/** The party as it goes into a link or a file. */
export function forSending(party: Party): Party {
  const known = partyStore().revisions.flatMap((revision) => idOf(revision) ?? []);
  return { ...party, revisions: [...new Set([newId(party), ...known])] };
}

export function keepRevision(revision: Revision): void {
  const store = partyStore();
  const earlier = store.revisions.filter(
    (each) => each.isReceived !== revision.isReceived || idOf(each) !== idOf(revision),
  );
  const room = Math.min(MOST_KEPT, Math.ceil(MOST_CHARACTERS / JSON.stringify(revision).length));
  const all = [revision, ...earlier];
  const tooOld = all.filter(({ isReceived }) => isReceived === revision.isReceived).slice(room);
  store.revisions = all.filter((each) => !tooOld.includes(each));
}

/** A party that was written by hand, or in version 1, names no revisions. It follows the last one received. */
export function baseOf({ revisions: theirs = [] }: Party): Party {
  const { revisions } = partyStore();
  const common = revisions.find((revision) => theirs.some((id) => id === idOf(revision)));
  return (common ?? revisions.find(({ isReceived }) => isReceived))?.party ?? NO_PARTY;
}
