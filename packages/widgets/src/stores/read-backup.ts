import * as v from "valibot";
import { requireParty } from "../party/format.ts";
import { readWhole } from "../storage/format.ts";
import { BACKUP_VERSION } from "./backup.ts";
import { FORMATS, type StoredValues } from "./stores.ts";

export type Backup = Pick<StoredValues, "party" | "opponents" | "log">;

const BACKUP_FORMAT = {
  version: BACKUP_VERSION,
  schema: v.object({ backup: v.object({ party: v.unknown(), opponents: v.unknown(), log: v.unknown() }) }),
};

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // It may be a party that someone wrote, with comments.
    return undefined;
  }
}

/** Undefined for a text that is no backup. Throws a DataError for one that cannot be read. */
export function readBackup(text: string): Backup | undefined {
  const json = jsonOf(text);
  if (!v.is(v.looseObject({ backup: v.looseObject({}) }), json)) return undefined;
  const { party, opponents, log } = readWhole(BACKUP_FORMAT, json).backup;
  return {
    party: requireParty(party),
    opponents: readWhole(FORMATS.opponents, opponents),
    log: readWhole(FORMATS.log, log),
  };
}
