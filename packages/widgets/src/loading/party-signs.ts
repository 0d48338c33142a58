// Whether a page has a party, told without the code that reads one.
import { PARTY_KEY } from "../base/names.ts";
import { inLocalStorage, type Place } from "../storage/place.ts";
import type { Stores } from "../stores/stores.ts";
import { inheritedSetting, updateWidgets } from "./settings.ts";

/** On `<html>` or a script's tag. By it, a page keeps its party, opponents and log apart from the rest of its site's. */
const STORAGE_NAME = "data-skill-storage";

export const placeOnThisPage = (key: string): Place =>
  inLocalStorage(() => {
    const holder = [document.documentElement, ...document.scripts].find((tag) => tag.hasAttribute(STORAGE_NAME));
    const name = holder?.getAttribute(STORAGE_NAME)?.trim();
    return name ? `${key}@${name}` : key;
  });

/** Where the page keeps its one set of stores, however many copies of this script it loads. */
export const PAGE_STORES: unique symbol = Symbol.for("skillwright.stores");

/** The party that the page's author gives, wherever on the page that is. */
export function pagePartySource(widget: Element): string | undefined {
  const tags = [...document.getElementsByTagName("skill-party")];
  return inheritedSetting(widget, "party") || tags.map((tag) => tag.getAttribute("party")).find(Boolean) || undefined;
}

let partyPlace: Place | undefined;

export function mayHaveParty(widget: Element): boolean {
  if (!partyPlace) {
    partyPlace = placeOnThisPage(PARTY_KEY);
    partyPlace.watch(updateWidgets);
  }
  const open = (globalThis as { [PAGE_STORES]?: Stores })[PAGE_STORES];
  return (open ? open.party.value.members.length > 0 : partyPlace.read() !== null) || Boolean(pagePartySource(widget));
}
