import { Pending } from "../base/on-demand.ts";
import { updateAll } from "../base/settings.ts";
import { KEY, NO_PARTY, type Party, PartyError, type PartyMember, readParty, withinLimit } from "./format.ts";

/** An edit is a function, so that it can be applied to whatever another tab has stored meanwhile. */
type Edit = (party: Party) => Party;

interface Stored {
  readonly text: string | null;
  readonly party: Party;
  /** Why the text cannot be read. It is then never written over. */
  readonly problem?: string;
}

let stored: Stored = { text: null, party: NO_PARTY };
let unsaved: Edit[] = [];
let current: Party | undefined;

/** What the page has to tell the reader, or to ask. */
export const notices: { error?: string | undefined; offered?: Party | undefined } = {};

export function readStorage(): Stored {
  let text: string | null = null;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    // Forbidden storage holds nothing, and the first edit says so.
  }
  if (text !== stored.text) {
    try {
      stored = { text, party: text === null ? NO_PARTY : readParty(text) };
    } catch (error) {
      if (!(error instanceof PartyError)) throw error;
      stored = { text, party: NO_PARTY, problem: error.message };
    }
    current = undefined;
  }
  return stored;
}

export function party(): Party {
  const saved = readStorage().party;
  current ??= unsaved.reduce((sofar, edit) => edit(sofar), saved);
  return current;
}

export const isSaved = (): boolean => unsaved.length === 0;

/** The reader has never had a party here, so taking one loses nothing. */
export const isUntouched = (): boolean => readStorage().text === null && isSaved();

export function change(edit: Edit): void {
  const next = withinLimit(edit(party()));
  const text = JSON.stringify(next);
  // Whatever is written must be readable on the next visit.
  readParty(text);
  current = next;
  unsaved.push(edit);
  try {
    if (!stored.problem) {
      localStorage.setItem(KEY, text);
      stored = { text, party: next };
      unsaved = [];
    }
  } catch {
    // Full or forbidden: the edit lasts for this visit, and is tried again with the next.
  }
  updateAll();
}

export const changeMembers = (edit: (members: readonly PartyMember[]) => readonly PartyMember[]): void =>
  change((old) => ({ ...old, members: edit(old.members) }));

export const changeMember = (id: string, edit: (member: PartyMember) => PartyMember): void =>
  changeMembers((members) => members.map((member) => (member.id === id ? edit(member) : member)));

/** Adds those who are not in the party yet, and leaves the rest as they are. */
export const addMembers = (added: readonly PartyMember[], at = Infinity): void =>
  changeMembers((members) => [
    ...members.slice(0, at),
    ...added.filter(({ id }) => !members.some((member) => member.id === id)),
    ...members.slice(at),
  ]);

/** Gives up stored data that cannot be read. Only the reader may ask for this. */
export function discardUnreadable(): void {
  if (readStorage().problem) localStorage.removeItem(KEY);
  if (!isSaved()) change((same) => same);
}

/** Takes a party from a link or a file, or asks first if the reader has one. */
export function receive(json: string): void {
  const given = readParty(json);
  if (isUntouched()) change(() => given);
  else if (JSON.stringify(given) !== JSON.stringify(party())) notices.offered = given;
}

/** Does something outside a drawing: waits for any rules that it needs, and shows the reader what went wrong. */
export function act(action: () => void): void {
  notices.error = undefined;
  try {
    action();
  } catch (error) {
    if (error instanceof Pending) error.done.then(() => act(action));
    else notices.error = (error as Error).message;
  }
  updateAll();
}
