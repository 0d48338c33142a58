import { fromFragment, KEY, type Member, NO_PARTY, type Party, PartyError, readParty } from "./format.ts";

/** An edit is a function, so that it can be applied to whatever another tab has stored meanwhile. */
type Edit = (party: Party) => Party;

interface Stored {
  readonly text: string | null;
  readonly party: Party;
  /** Why the text cannot be read. It is then never written over. */
  readonly problem?: string;
}

const OWN_MEMBER_KEY = `${KEY}-member`;

function storedText(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    // Forbidden storage holds nothing, and the first edit says so.
    return null;
  }
}

/** False where storage is full or forbidden. What was not stored lasts for this visit. */
function store(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

function readStored(text: string | null): Stored {
  try {
    return { text, party: text === null ? NO_PARTY : readParty(text) };
  } catch (error) {
    if (!(error instanceof PartyError)) throw error;
    return { text, party: NO_PARTY, problem: error.message };
  }
}

const hasPartyLink = (): boolean => location.hash.startsWith(`#${KEY}=`);

/** The reader's party, kept in the browser's storage. It fires "change" when anything about it does. */
export class PartyStore extends EventTarget {
  #stored: Stored = readStored(null);
  #unsaved: Edit[] = [];
  #current: Party | undefined;
  #unsavedOwnId: string | undefined;

  /** What went wrong with the reader's last action. */
  error: string | undefined;
  /** What was amiss with it, although it went through. */
  warning: string | undefined;
  /** A party from a link, a file or the page, waiting for the reader's word. */
  offered: Party | undefined;

  constructor() {
    super();
    addEventListener("storage", ({ key }) => {
      if (key === null || key.startsWith(KEY)) this.#announce();
    });
    addEventListener("hashchange", () => this.#readLink());
    this.#readLink();
  }

  get stored(): Stored {
    const text = storedText(KEY);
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
    this.#unsavedOwnId = store(OWN_MEMBER_KEY, id) ? undefined : id;
    this.#announce();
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
    const party = edit(this.party);
    const text = JSON.stringify(party);
    // Whatever is written must be readable on the next visit.
    readParty(text);
    this.#current = party;
    this.#unsaved.push(edit);
    if (!this.#stored.problem && store(KEY, text)) {
      this.#stored = { text, party };
      this.#unsaved = [];
    }
    this.#announce();
  }

  changeMembers(edit: (members: readonly Member[]) => readonly Member[]): void {
    this.change((party) => ({ ...party, members: edit(party.members) }));
  }

  changeMember(id: string, edit: (member: Member) => Member): void {
    this.changeMembers((members) => members.map((member) => (member.id === id ? edit(member) : member)));
  }

  /** Adds those who are not in the party yet, and leaves the rest as they are. */
  addMembers(added: readonly Member[], at = Infinity): void {
    this.changeMembers((members) => {
      const lacking = added.filter(({ id }) => !members.some((member) => member.id === id));
      return members.toSpliced(at, 0, ...lacking);
    });
  }

  /** Takes a party from a link or a file, or asks first if the reader has one. */
  receive(party: Party): void {
    if (this.isUntouched) this.change(() => party);
    else if (JSON.stringify(party) !== JSON.stringify(this.party)) this.offered = party;
  }

  /** Ends an offer, and takes any party out of the address, so that a reload does not offer it again. */
  closeOffer(): void {
    this.offered = undefined;
    if (hasPartyLink()) history.replaceState(history.state, "", location.href.split("#")[0]);
  }

  /** Gives up stored data that cannot be read. Only the reader may ask for this. */
  discardUnreadable(): void {
    if (this.stored.problem) localStorage.removeItem(KEY);
    if (!this.isSaved) this.change((same) => same);
  }

  #readLink(): void {
    if (!hasPartyLink()) return;
    this.act(() => {
      this.receive(readParty(fromFragment(location.hash)));
      if (!this.offered && this.isSaved) this.closeOffer();
    });
  }

  #announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}

const PAGE_STORE = Symbol.for("skillwright.party.1");

/** The page's one store, however many copies of this script it loads. The first call reads a party in the address. */
export function partyStore(): PartyStore {
  const page: typeof globalThis & { [PAGE_STORE]?: PartyStore } = globalThis;
  page[PAGE_STORE] ??= new PartyStore();
  return page[PAGE_STORE];
}
