import { type Stores, storesIn } from "../stores/stores.ts";
import { Inbox } from "./inbox.ts";
import { PAGE_STORES, placeOnThisPage } from "./party-signs.ts";

/** The first call reads a party in the address. */
export function stores(): Stores & { readonly inbox: Inbox } {
  const page: typeof globalThis & { [PAGE_STORES]?: Stores & { readonly inbox: Inbox } } = globalThis;
  page[PAGE_STORES] ??= { ...storesIn(placeOnThisPage), inbox: new Inbox() };
  return page[PAGE_STORES];
}
