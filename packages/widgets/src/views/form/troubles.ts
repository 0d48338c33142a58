// What a widget says about stored data that cannot be read or was not saved.
import { listOf } from "@skillwright/core/internal";
import type { Damaged } from "../../storage/format.ts";
import type { StoreName, Stores } from "../../stores/stores.ts";
import type { Context } from "./context.ts";

export interface Unreadable {
  readonly words: string;
  readonly store: StoreName;
  /** Absent where none of the store can be read. */
  readonly item?: { readonly name: string; readonly damaged: Damaged };
  /** The widget keeps this store, so its reader may mend or discard what is in it. */
  readonly isKeptHere: boolean;
}

export interface Troubles {
  readonly unsaved: string | undefined;
  readonly unreadable: readonly Unreadable[];
}

export interface UseOfStores {
  readonly reads?: readonly StoreName[];
  readonly keeps?: readonly StoreName[];
}

const NAMES: Readonly<Record<keyof Stores, string>> = {
  party: "party",
  opponents: "opponents",
  log: "log",
  columns: "choice of columns",
  ownMember: "choice of character",
  safekeeping: "record of backups",
};

/** A damaged item may be any JSON at all. */
export function nameIn(item: unknown): string {
  const { actor, what } = Object(item);
  const { name } = Object(actor);
  if (typeof name === "string" && name.trim()) return name;
  return typeof what === "string" ? `A roll of ${what}` : "One entry";
}

function unreadableIn({ stored }: Context, store: StoreName, isKeptHere: boolean): Unreadable[] {
  const { problem, damaged: items } = stored[store];
  if (problem) return [{ words: `The stored ${NAMES[store]} cannot be read. ${problem}`, store, isKeptHere }];
  return items.map((damaged) => {
    const name = nameIn(damaged.item);
    const words = `${name} in the stored ${NAMES[store]} cannot be read: ${damaged.problem}`;
    return { words, store, item: { name, damaged }, isKeptHere };
  });
}

function unsavedWords({ stored }: Context, stores: readonly (keyof Stores)[]): string {
  const isBlocked = stores.every((store) => store !== "ownMember" && stored[store].problem);
  const why = isBlocked ? "What is stored cannot be read" : "This browser's storage is full or forbidden";
  return `Not saved: ${listOf(stores.map((store) => `the ${NAMES[store]}`))}. ${why}, so this lasts only until you leave the page.`;
}

/** A change that was not saved is told by the widget that made it, and by any that keeps that store. */
export function troublesOf(context: Context, { reads = [], keeps = [] }: UseOfStores): Troubles {
  const { stored, reader } = context;
  const notSaved = [...new Set([...keeps, ...reader.changed])].filter((store) => !stored[store].isSaved);
  return {
    unsaved: notSaved.length > 0 ? unsavedWords(context, notSaved) : undefined,
    unreadable: [...reads, ...keeps].flatMap((store) => unreadableIn(context, store, keeps.includes(store))),
  };
}
