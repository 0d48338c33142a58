import { linkIn, withoutLink } from "../party/address.ts";
import type { Arrival } from "../stores/stores.ts";
import { loadModule } from "./library.ts";
import { onNextRetry } from "./load-once.ts";
import { withinTimeLimit } from "./load-task.ts";
import { pageParsed } from "./page-file.ts";

const NOT_LOADED = "The party's link could not be opened, as part of the script did not load. Reload the page.";

/** Where a party from a link, a file or the page waits. It belongs to the page, as a link may come to one with no widget. */
export class Inbox extends EventTarget {
  value: Arrival = {};
  /** Settles once the party in the address has been taken, offered or refused. */
  linkRead: Promise<void> | undefined;

  constructor() {
    super();
    addEventListener("hashchange", () => this.#readLink());
    this.#readLink();
  }

  put(arrival: Arrival): void {
    this.value = arrival;
    this.dispatchEvent(new Event("change"));
  }

  /** Also takes any party out of the address, so that a reload does not offer it again. */
  close(): void {
    if (linkIn(location.href) !== undefined) history.replaceState(history.state, "", withoutLink(location.href));
    this.put({});
  }

  #readLink(): void {
    const link = linkIn(location.href);
    if (link !== undefined) this.linkRead = this.#open(link);
  }

  async #open(link: string): Promise<void> {
    await pageParsed();
    try {
      const { openLink } = await withinTimeLimit(loadModule<{ openLink(link: string): Promise<void> }>("party-link"));
      await openLink(link);
    } catch (error) {
      // The link stays in the address, so a reload tries again too.
      this.put({ error: NOT_LOADED });
      console.warn(error);
      onNextRetry(() => this.#readLink());
    }
  }
}
