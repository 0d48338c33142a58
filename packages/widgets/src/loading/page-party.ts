// The party that a page's author gives.
import { PageError } from "../base/errors.ts";
import { type Party, requireParty } from "../party/format.ts";
import { DataError } from "../storage/format.ts";
import { hasNoPartyYet } from "../stores/stores.ts";
import { loadPartyReader } from "./library.ts";
import { loadPageFile } from "./page-file.ts";
import { stores } from "./page-stores.ts";

/** A URL, an inline script's id, or the party itself. */
export type PartySource = string | object;

async function read(widget: Element, source: PartySource): Promise<Party> {
  if (typeof source !== "string") return requireParty(JSON.parse(JSON.stringify(source)));
  const [reader, text] = await Promise.all([loadPartyReader(), loadPageFile(widget, source.trim(), "The party")]);
  return reader.readPartyFile(text);
}

/** A reader who has never had a party gets this one. */
export async function loadPageParty(widget: Element, source: PartySource): Promise<Party> {
  try {
    const party = await read(widget, source);
    // A link is the reader's own choice, so it goes first.
    await stores().inbox.linkRead;
    if (hasNoPartyYet(stores())) stores().party.change(asFirst(party));
    return party;
  } catch (error) {
    throw error instanceof DataError ? new PageError(`This page's party cannot be read. ${error.message}`) : error;
  }
}

/** If another tab has meanwhile stored characters of its own, they stay. */
export const asFirst =
  (party: Party) =>
  (stored: Party): Party => {
    if (stored.members.length === 0) return party;
    const added = party.members.filter(({ id }) => stored.members.every((member) => member.id !== id));
    const times = { ...stored.times, members: { ...party.times.members, ...stored.times.members } };
    return { ...stored, members: [...stored.members, ...added], times };
  };
