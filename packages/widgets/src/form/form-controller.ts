import type { Units } from "@skillwright/core";
import type { ReactiveController, ReactiveElement } from "lit";
import { camelCase, inUnits } from "../base/format.ts";
import { type Changes, type Entries, type Entry, textOf } from "./entries.ts";
import type { Form } from "./form.ts";

/** These belong to the page and its styles, and can never be an entry. */
const PAGE_ATTRIBUTE = /^(data-|aria-|class$|style$|id$)/;

/** Editors put a no-break space before an attribute, and HTML takes it as part of the name. */
const entryName = (attribute: string): string => camelCase(attribute.trim());

/**
 * Holds what the page and the reader have entered, and which panels are open.
 * The reader's entries lie over the page's, until the page speaks again: the latest word on a name wins.
 */
export class FormController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #page = new Map<string, Entry>();
  readonly #reader = new Map<string, Entry>();
  readonly #seenAttributes = new Set<string>();
  readonly #openPanels = new Set<string>();
  // The rules decide which attributes there are, and a misspelt one needs a message, so all of them are watched.
  readonly #observer = new MutationObserver((records) => this.#takeAttributes(records));

  /** Hears of each attribute that the page sets to something new. */
  onAttributeChange: ((name: string) => void) | undefined;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    this.#observer.observe(host, { attributes: true });
    this.#takeUnseenAttributes();
  }

  // The parser adds attributes after the constructor, and WebKit tells no observer of those.
  hostConnected(): void {
    this.#takeAttributes();
    this.#takeUnseenAttributes();
  }

  hostUpdate(): void {
    this.#takeAttributes();
  }

  get pageEntries(): Entries {
    this.#takeAttributes();
    return this.#page;
  }

  get readerEntries(): Entries {
    this.#takeAttributes();
    return this.#reader;
  }

  get entries(): Entries {
    return new Map([...this.pageEntries, ...this.readerEntries]);
  }

  entry(name: string): Entry | undefined {
    return this.readerEntries.get(name) ?? this.#page.get(name);
  }

  /** The names in the page's `locked`. */
  get lockedNames(): string[] {
    const words = textOf(this.entry("locked")).match(/[^\s,]+/g) ?? [];
    return words.map((word) => camelCase(word.replace(/([a-z])([A-Z])/g, "$1-$2").toLowerCase()));
  }

  /** The page sets a property. Undefined and null take the entry away. */
  setProperty(name: string, value: unknown): void {
    this.#takeAttributes();
    this.#setByPage(name, value);
  }

  enter(changes: Changes, units: Units): void {
    for (const [name, value] of Object.entries(changes)) {
      this.forget([name]);
      this.#reader.set(name, { origin: "reader", value, units });
    }
    this.#host.requestUpdate();
  }

  /** Takes the example's place, as the page's attributes do. It is the reader's word, so a misfit is no error. */
  preset(changes: Changes): void {
    for (const [name, value] of Object.entries(changes))
      this.#page.set(name, { origin: "reader", value, units: "imperial" });
    this.#host.requestUpdate();
  }

  /** Takes back what the reader entered under these names, and under their parts such as "ranks.jump". */
  forget(names: readonly string[]): void {
    for (const key of this.readerEntries.keys()) {
      if (names.some((name) => key === name || key.startsWith(`${name}.`))) this.#reader.delete(key);
    }
    this.#host.requestUpdate();
  }

  /** A form with nothing read yet. A widget puts its own values and errors in. */
  toForm(units: Units): Form {
    const locked = this.lockedNames;
    return {
      entries: this.entries,
      values: {},
      errors: new Map(),
      units,
      inUnits: (text) => inUnits(text, units),
      isLocked: (name) => locked.some((each) => name === each || name.startsWith(`${each}.`)),
      isOpen: (panel) => this.#openPanels.has(panel),
      setOpen: (panel, isOpen) => this.#setOpen(panel, isOpen),
      enter: (changes) => this.enter(changes, units),
    };
  }

  #setOpen(panel: string, isOpen: boolean): void {
    if (isOpen) this.#openPanels.add(panel);
    else this.#openPanels.delete(panel);
    this.#host.requestUpdate();
  }

  #setByPage(name: string, value: unknown): void {
    this.forget([name]);
    if (value === undefined || value === null) this.#page.delete(name);
    else this.#page.set(name, { origin: "page", value });
  }

  #takeUnseenAttributes(): void {
    for (const attribute of this.#host.getAttributeNames()) {
      if (!this.#seenAttributes.has(attribute)) this.#takeAttribute(attribute);
    }
  }

  #takeAttribute(attribute: string): void {
    this.#seenAttributes.add(attribute);
    if (PAGE_ATTRIBUTE.test(attribute.trim())) return;
    const [name, value] = [entryName(attribute), this.#host.getAttribute(attribute)];
    const isNew = textOf(this.#reader.get(name) ?? this.#page.get(name)) !== value;
    this.#setByPage(name, value);
    if (isNew) this.onAttributeChange?.(name);
  }

  /** Records wait for a microtask, so they are taken early wherever the order of writes matters. */
  #takeAttributes(records: readonly MutationRecord[] = this.#observer.takeRecords()): void {
    for (const { attributeName } of records) if (attributeName) this.#takeAttribute(attributeName);
  }
}
