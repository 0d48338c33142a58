// Reading a backup, and adding its opponents to the reader's own.
import * as v from "valibot";
import { type Member, memberWithId } from "../party/member.ts";
import { freeName, memberCalled } from "../party/names.ts";
import { type Damaged, readSound, readWhole } from "../storage/format.ts";
import type { Edit } from "../storage/store.ts";
import { BACKUP_VERSION } from "./backup.ts";
import { FORMATS, type StoredValues } from "./stores.ts";

type PartName = "party" | "opponents" | "log";

export interface Backup extends Pick<StoredValues, PartName> {
  /** The items that cannot be read. They do not hide the rest. */
  readonly damaged: readonly Damaged[];
}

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

const hasItemWith = (json: unknown, key: string): boolean =>
  v.is(v.looseObject({ items: v.array(v.unknown()) }), json) && json.items.some((item) => key in Object(item));

/** "Download it" gives the opponents or the log alone, and such a file counts as a backup of that. */
function partsOf(json: unknown): Partial<Record<PartName, unknown>> | undefined {
  if (v.is(v.looseObject({ backup: v.looseObject({}) }), json)) return readWhole(BACKUP_FORMAT, json).backup;
  if (hasItemWith(json, "actor")) return { opponents: json };
  return hasItemWith(json, "breakdown") ? { log: json } : undefined;
}

/** Undefined for a text that is no backup. Throws a DataError for a fault outside its items. */
export function readBackup(text: string): Backup | undefined {
  const parts = partsOf(jsonOf(text));
  if (!parts) return undefined;
  const read = <Name extends PartName>(name: Name) =>
    name in parts
      ? readSound<StoredValues[Name]>(FORMATS[name], parts[name])
      : { value: FORMATS[name].empty, damaged: [] };
  const [party, opponents, log] = [read("party"), read("opponents"), read("log")];
  const damaged = [...party.damaged, ...opponents.damaged, ...log.damaged];
  return { party: party.value, opponents: opponents.value, log: log.value, damaged };
}

/** Adds those whom the list lacks. The screen knows people by name, so one whose name is taken gets a number. */
export const restoringOpponents =
  (restored: readonly Member[]): Edit<readonly Member[]> =>
  (mine) => {
    const all = [...mine];
    for (const opponent of restored.filter(({ id }) => !memberWithId(mine, id))) {
      const { actor } = opponent;
      const name = memberCalled(mine, actor.name) && { name: freeName([...all, ...restored], actor.name) };
      all.push({ ...opponent, actor: { ...actor, ...name } });
    }
    return all;
  };
