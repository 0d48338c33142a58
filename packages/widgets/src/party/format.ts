// The party as it is stored, exported and sent in a link. Parties already out there must stay readable.
import { RULESET_IDS, type RulesetId } from "@skillwright/core/internal";
import * as v from "valibot";
import { either } from "../base/errors.ts";
import { DataError, type Format, readWhole } from "../storage/format.ts";
import { type Member, membersSchema } from "./member.ts";

/** When each value was last set, by its path. `times.ts` reads and writes them. */
export type Stamps = Readonly<Record<string, string>>;

export interface Party {
  readonly name: string;
  /** The rules that it was built under. Without them, it follows the page. */
  readonly ruleset?: RulesetId;
  readonly members: readonly Member[];
  /** Of its name and ruleset, and of each member by id, those who were removed included. */
  readonly times: { readonly party: Stamps; readonly members: Readonly<Record<string, Stamps>> };
}

const MOST_MEMBERS = 200;
const NO_TIMES = { party: {}, members: {} };

const stampsSchema = v.record(v.string(), v.string());

/** Each version only added optional keys, so one schema reads all three. */
export const PARTY_FORMAT: Format<Party> = {
  version: 3,
  empty: { name: "", members: [], times: NO_TIMES },
  schema: v.object({
    name: v.optional(v.string("text"), ""),
    ruleset: v.exactOptional(v.picklist(RULESET_IDS, () => either(RULESET_IDS))),
    members: membersSchema(MOST_MEMBERS, `A party holds at most ${MOST_MEMBERS} characters.`),
    // Without its times, a party is still whole.
    times: v.fallback(v.object({ party: stampsSchema, members: v.record(v.string(), stampsSchema) }), NO_TIMES),
  }),
};

/** Throws a DataError for anything but a sound party. */
export function requireParty(json: unknown): Party {
  try {
    return readWhole(PARTY_FORMAT, json);
  } catch (error) {
    const place = error instanceof DataError ? error.path[1] : undefined;
    if (typeof place !== "number") throw error;
    const { message, path } = error as DataError;
    throw new DataError(`Character ${place + 1}: ${message}`, path);
  }
}
