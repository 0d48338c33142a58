import type { ReactiveController, ReactiveElement } from "lit";
import { isForeign } from "../../base/foreign.ts";
import { camelCase } from "../../base/names.ts";
import type { Entries, Entry } from "../../views/form/entries.ts";

/** These belong to the page and its styles, and can never be an entry. */
const PAGE_ATTRIBUTE = /^(data-|aria-|class$|style$|id$)/;

/** `attribute` is set where the page spoke by one, and `was` is its entry before. */
export type OnPageSpoke = (
  name: string,
  attribute?: { readonly text: string | null; readonly was: Entry | undefined },
) => void;

/** What the page has said through a widget's attributes and properties. The latest word on a name wins. */
export class PageEntries implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onSpoke: OnPageSpoke;
  readonly #seenAttributes = new Set<string>();
  // The rules decide which attributes there are, and a misspelt one needs a message, so all of them are watched.
  readonly #observer = new MutationObserver((records) => this.catchUp(records));
  #entries: Entries = new Map();

  constructor(host: ReactiveElement, onSpoke: OnPageSpoke) {
    this.#host = host;
    this.#onSpoke = onSpoke;
    host.addController(this);
    this.#observer.observe(host, { attributes: true });
  }

  // The parser adds attributes after the constructor, and WebKit tells no observer of those.
  hostConnected(): void {
    this.catchUp();
    this.takeUnseenAttributes();
  }

  hostUpdate(): void {
    this.catchUp();
  }

  get entries(): Entries {
    return this.#entries;
  }

  /** Undefined takes the entry away. */
  set(name: string, entry: Entry | undefined): void {
    this.catchUp();
    this.#put(name, entry);
    this.#onSpoke(name);
  }

  /** Records wait for a microtask, so they are taken early wherever the order of writes matters. */
  catchUp(records: readonly MutationRecord[] = this.#observer.takeRecords()): void {
    for (const { attributeName } of records) if (attributeName) this.#takeAttribute(attributeName);
  }

  takeUnseenAttributes(): void {
    for (const attribute of this.#host.getAttributeNames()) {
      if (!this.#seenAttributes.has(attribute)) this.#takeAttribute(attribute);
    }
  }

  #put(name: string, entry: Entry | undefined): void {
    const entries = new Map(this.#entries);
    if (entry) entries.set(name, entry);
    else entries.delete(name);
    this.#entries = entries;
  }

  #takeAttribute(attribute: string): void {
    this.#seenAttributes.add(attribute);
    // Editors put a no-break space before an attribute, and HTML takes it as part of the name.
    if (PAGE_ATTRIBUTE.test(attribute.trim())) return;
    const [name, text] = [camelCase(attribute.trim()), this.#host.getAttribute(attribute)];
    const was = this.#entries.get(name);
    this.#put(name, text === null ? undefined : { origin: "page", value: text, isForeign: isForeign(name) });
    this.#onSpoke(name, { text, was });
  }
}
