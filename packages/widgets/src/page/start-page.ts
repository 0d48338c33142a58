import { retryLoads } from "../loading/load-once.ts";
import { partyStore } from "../party/store.ts";
import { fillPlaceholder, PLACEHOLDERS } from "./placeholders.ts";
import { watchPage } from "./watch-page.ts";

/** What a script does for the page as a whole: a party in the address, placeholders, and the text to be linked. */
export function startPage(startLinking: () => void): void {
  partyStore();
  addEventListener("online", retryLoads);
  watchPage(PLACEHOLDERS, fillPlaceholder);
  watchPage("[data-skill-links]", startLinking, ["data-skill-links"]);
}
