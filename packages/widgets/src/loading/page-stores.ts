import { inLocalStorage, type Place } from "../storage/place.ts";
import { type Stores, storesIn } from "../stores/stores.ts";
import { Inbox } from "./inbox.ts";

/** On `<html>` or a script's tag. By it, a page keeps its party, opponents and log apart from the rest of its site's. */
const STORAGE_NAME = "data-skill-storage";

export const placeOnThisPage = (key: string): Place =>
  inLocalStorage(() => {
    const holder = [document.documentElement, ...document.scripts].find((tag) => tag.hasAttribute(STORAGE_NAME));
    const name = holder?.getAttribute(STORAGE_NAME)?.trim();
    return name ? `${key}@${name}` : key;
  });

const PAGE_STORES = Symbol.for("skillwright.stores");

/** One set for the page, however many copies of this script it loads. The first call reads a party in the address. */
export function stores(): Stores & { readonly inbox: Inbox } {
  const page: typeof globalThis & { [PAGE_STORES]?: Stores & { readonly inbox: Inbox } } = globalThis;
  page[PAGE_STORES] ??= { ...storesIn(placeOnThisPage), inbox: new Inbox() };
  return page[PAGE_STORES];
}
