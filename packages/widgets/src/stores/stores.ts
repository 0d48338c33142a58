// All that the widgets keep in the reader's browser.
import * as v from "valibot";
import { PARTY_KEY } from "../base/names.ts";
import { PARTY_FORMAT, type Party } from "../party/format.ts";
import type { Format } from "../storage/format.ts";
import type { Place } from "../storage/place.ts";
import { Setting } from "../storage/setting.ts";
import { Store } from "../storage/store.ts";
import { LOG_FORMAT, type Log } from "./log.ts";
import { OPPONENTS_FORMAT, type Opponents } from "./opponents.ts";

/** What stands between the reader and a browser that forgets. */
interface Safekeeping {
  /** The fingerprints of the party and of the opponents, as a file or a link last had them. */
  readonly party?: string;
  readonly opponents?: string;
  readonly hasAskedToPersist?: boolean;
}

export interface StoredValues {
  readonly party: Party;
  readonly opponents: Opponents;
  readonly log: Log;
  /** The ids of the skills on the DM's screen. */
  readonly columns: { readonly items: readonly string[] };
  readonly safekeeping: Safekeeping;
}

export type StoreName = keyof StoredValues;

const text = v.string("text");

export const FORMATS: { readonly [Name in StoreName]: Format<StoredValues[Name]> & { readonly key: string } } = {
  party: { key: PARTY_KEY, ...PARTY_FORMAT },
  opponents: { key: "skill-opponents", ...OPPONENTS_FORMAT },
  log: { key: "skill-log", ...LOG_FORMAT },
  columns: {
    key: "skill-screen-columns",
    version: 1,
    empty: { items: [] },
    schema: v.object({ items: v.array(text, "a list") }),
  },
  safekeeping: {
    key: "skill-safekeeping",
    version: 1,
    empty: {},
    schema: v.object({
      party: v.exactOptional(text),
      opponents: v.exactOptional(text),
      hasAskedToPersist: v.exactOptional(v.boolean()),
    }),
  },
};

export const OWN_MEMBER_KEY = `${PARTY_KEY}-member`;

export type Stores = { readonly [Name in StoreName]: Store<StoredValues[Name]> } & {
  /** The id of the character that the reader plays, for every widget of the site. Empty for no one. */
  readonly ownMember: Setting;
};

/** What came of the last link or file. */
export interface Arrival {
  /** A party that waits for the reader's word. */
  readonly offered?: Party | undefined;
  readonly error?: string;
  /** What was amiss with it, although it was read. */
  readonly warning?: string | undefined;
}

type Readable<Kept> = Omit<Kept, keyof EventTarget | "change" | "choose" | "save" | "discard">;

/** The stores as a view sees them. It can change nothing. */
export type Stored = { readonly [Name in keyof Stores]: Readable<Stores[Name]> } & {
  readonly inbox: { readonly value: Arrival };
};

export function storesIn(placeOf: (key: string) => Place): Stores {
  const storeOf = <Name extends StoreName>(name: Name): Store<StoredValues[Name]> =>
    new Store<StoredValues[Name]>(placeOf(FORMATS[name].key), FORMATS[name]);
  return {
    party: storeOf("party"),
    opponents: storeOf("opponents"),
    log: storeOf("log"),
    columns: storeOf("columns"),
    safekeeping: storeOf("safekeeping"),
    ownMember: new Setting(placeOf(OWN_MEMBER_KEY)),
  };
}

/** The reader has never had a party here, so taking one loses nothing. */
export const hasNoPartyYet = ({ party }: Stores): boolean => party.text === null && party.isSaved;
