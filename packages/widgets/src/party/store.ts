import { loadModule } from "../loading/library.ts";
import { onNextRetry } from "../loading/load-once.ts";
import { withinTimeLimit } from "../loading/load-task.ts";
import { pageParsed } from "../loading/page-file.ts";
import { discardText, storedText, storeText, touches } from "../storage/text.ts";
import { addressWithoutLink, linkInAddress } from "./address.ts";
import { type Member, NO_PARTY, PARTY_KEY, type Party, PartyError, readParty, requireParty } from "./format.ts";
import type * as OpenLink from "./open-link.ts";

/** An edit is a function, so that it can be applied to whatever another tab has stored meanwhile. */
type Edit = (party: Party) => Party;

interface Stored {
  readonly text: string | null;
  readonly party: Party;
  /** Why the text cannot be read. It is then never written over. */
  readonly problem?: string;
}

/** A party as it was sent or received. */
export interface Revision {
  readonly party: Party;
  readonly isReceived: boolean;
}

/** The way back from one of the reader's changes. */
interface Undo {
  /** It follows the word "Undo". */
  readonly label: string;
  run(): void;
}

export const OWN_MEMBER_KEY = `${PARTY_KEY}-member`;
export const REVISIONS_KEY = `${PARTY_KEY}-revisions`;

function readStored(text: string | null): Stored {
  try {
    return { text, party: text === null ? NO_PARTY : readParty(text) };
  } catch (error) {
    if (!(error instanceof PartyError)) throw error;
    return { text, party: NO_PARTY, problem: error.message };
  }
}

function readRevisions(text: string | null): Revision[] {
  try {
    const revisions: Revision[] = JSON.parse(text ?? "[]");
    return revisions.map(({ party, isReceived }) => ({ party: requireParty(party), isReceived }));
  } catch {
    // Without them, an update lists every difference as a change.
    return [];
  }
}

/** The reader's party, kept in the browser's storage. It fires "change" when anything about it does. */
class PartyStore extends EventTarget {
  #stored: Stored = readStored(null);
  #unsaved: Edit[] = [];
  #current: Party | undefined;
  #unsavedOwnId: string | undefined;
  #unsavedRevisions: readonly Revision[] | undefined;

  /** What went wrong with the reader's last action. */
  error: string | undefined;
  /** What was amiss with it, although it went through. */
  warning: string | undefined;
  /** A party from a link, a file or the page, waiting for the reader's word. */
  offered: Party | undefined;
  /** Settles once the party in the address has been taken, offered or refused. */
  linkRead: Promise<void> | undefined;
  /** The latest is last. They last until the page is left. */
  readonly undos: Undo[] = [];

  constructor() {
    super();
    addEventListener("storage", (event) => {
      if ([PARTY_KEY, OWN_MEMBER_KEY, REVISIONS_KEY].some((key) => touches(event, key))) this.#announce();
    });
    addEventListener("hashchange", () => this.#readLink());
    this.#readLink();
  }

  get stored(): Stored {
    const text = storedText(PARTY_KEY);
    if (text !== this.#stored.text) {
      this.#stored = readStored(text);
      this.#current = undefined;
    }
    return this.#stored;
  }

  get party(): Party {
    const saved = this.stored.party;
    this.#current ??= this.#unsaved.reduce((party, edit) => edit(party), saved);
    return this.#current;
  }

  /** The character that the reader plays, for every widget of the site. */
  get ownMember(): Member | undefined {
    const ownId = this.#unsavedOwnId ?? storedText(OWN_MEMBER_KEY);
    return this.party.members.find(({ id }) => id === ownId);
  }

  /** An empty id stands for no one. */
  chooseOwnMember(id: string): void {
    this.#unsavedOwnId = storeText(OWN_MEMBER_KEY, id) ? undefined : id;
    this.#announce();
  }

  /** The latest is first. */
  get revisions(): readonly Revision[] {
    return this.#unsavedRevisions ?? readRevisions(storedText(REVISIONS_KEY));
  }

  set revisions(revisions: readonly Revision[]) {
    // They must not run ahead of the stored party, or the next update would seem to hold nothing new.
    this.#unsavedRevisions =
      this.isSaved && storeText(REVISIONS_KEY, JSON.stringify(revisions)) ? undefined : revisions;
  }

  get isSaved(): boolean {
    return this.#unsaved.length === 0;
  }

  /** The reader has never had a party here, so taking one loses nothing. */
  get isUntouched(): boolean {
    return this.stored.text === null && this.isSaved;
  }

  /** Runs one of the reader's actions, and keeps what went wrong for a widget to show. */
  act(action: () => void): void {
    this.error = this.warning = undefined;
    try {
      action();
      this.#announce();
    } catch (error) {
      this.fail(error);
    }
  }

  fail(error: unknown): void {
    this.error = (error as Error).message;
    this.#announce();
  }

  change(edit: Edit): void {
    const { revisions: _, ...party } = edit(this.party);
    const text = JSON.stringify(party);
    // Whatever is written must be readable on the next visit.
    readParty(text);
    this.#current = party;
    this.#unsaved.push(edit);
    if (!this.#stored.problem && storeText(PARTY_KEY, text)) {
      this.#stored = { text, party };
      this.#unsaved = [];
    }
    this.#announce();
  }

  changeMember(id: string, edit: (member: Member) => Member): void {
    const editOne = (member: Member): Member => (member.id === id ? edit(member) : member);
    this.change((party) => ({ ...party, members: party.members.map(editOne) }));
  }

  /** Gives a party to a reader who has never had one. */
  takeFirst(party: Party): void {
    this.change(() => party);
    this.revisions = [{ party, isReceived: true }];
  }

  /** Ends an offer, and takes any party out of the address, so that a reload does not offer it again. */
  closeOffer(): void {
    this.offered = undefined;
    if (linkInAddress() !== undefined) history.replaceState(history.state, "", addressWithoutLink());
  }

  /** Gives up stored data that cannot be read. Only the reader may ask for this. */
  discardUnreadable(): void {
    if (this.stored.problem) discardText(PARTY_KEY);
    if (!this.isSaved) this.change((same) => same);
  }

  #readLink(): void {
    const link = linkInAddress();
    if (link !== undefined) this.linkRead = this.#openLink(link);
  }

  async #openLink(link: string): Promise<void> {
    await pageParsed();
    try {
      const { openLink } = await withinTimeLimit(loadModule<typeof OpenLink>("party-link"));
      await openLink(link);
    } catch (error) {
      // The link stays in the address, so a reload tries again too.
      this.fail(
        new PartyError("The party's link could not be opened, as part of the script did not load. Reload the page."),
      );
      console.warn(error);
      onNextRetry(() => this.#readLink());
    }
  }

  #announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}

const PAGE_STORE = Symbol.for("skillwright.party.2");

/** The page's one store, however many copies of this script it loads. The first call reads a party in the address. */
export function partyStore(): PartyStore {
  const page: typeof globalThis & { [PAGE_STORE]?: PartyStore } = globalThis;
  page[PAGE_STORE] ??= new PartyStore();
  return page[PAGE_STORE];
}
