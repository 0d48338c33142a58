import type { ReactiveControllerHost } from "lit";
import { storedText, storeText, touches } from "./text.ts";

export const VERSION = 1;

interface Contents<Item> {
  readonly text: string | null;
  readonly items: readonly Item[];
  /** Why the text cannot be read. It is then written over only by `clear`. */
  readonly problem?: string;
}

/** A list in the browser's storage, as `{ "version": 1, "items": [] }`, that every tab of the site shares. */
export class StoredList<Item> {
  readonly key: string;
  readonly #isItem: (given: Partial<Item>) => boolean;
  #contents: Contents<Item> = { text: null, items: [] };
  #unsaved: readonly Item[] | undefined;

  /** `isItem` may also refuse by throwing. */
  constructor(key: string, isItem: (given: Partial<Item>) => boolean) {
    this.key = key;
    this.#isItem = isItem;
  }

  get items(): readonly Item[] {
    return this.#unsaved ?? this.#stored.items;
  }

  /** Why what is stored cannot be read. */
  get problem(): string | undefined {
    return this.#stored.problem;
  }

  /** False where the last change could not be stored, and so lasts only for this visit. */
  get isSaved(): boolean {
    return this.#unsaved === undefined;
  }

  change(edit: (items: readonly Item[]) => readonly Item[]): void {
    this.#write(edit(this.items), !this.problem);
  }

  clear(): void {
    this.#write([], true);
  }

  /** Draws a widget again whenever the list changes, in this tab or another. */
  follow(host: ReactiveControllerHost): void {
    const redraw = (event: Event): void => {
      const isOtherKey = event instanceof StorageEvent && !touches(event, this.key);
      if (!isOtherKey) host.requestUpdate();
    };
    const types = ["storage", this.#eventType];
    host.addController({
      hostConnected() {
        for (const type of types) addEventListener(type, redraw);
      },
      hostDisconnected() {
        for (const type of types) removeEventListener(type, redraw);
      },
    });
  }

  /** Fired on the window, where another copy of this script hears it too. */
  get #eventType(): string {
    return `${this.key}-change`;
  }

  get #stored(): Contents<Item> {
    const text = storedText(this.key);
    if (text !== this.#contents.text) this.#contents = this.#read(text);
    return this.#contents;
  }

  #read(text: string | null): Contents<Item> {
    if (text === null) return { text, items: [] };
    try {
      const { version, items } = JSON.parse(text);
      if (version > VERSION) return { text, items: [], problem: "It is from a newer version of Skillwright." };
      if (version === VERSION && items.every(this.#isItem)) return { text, items };
    } catch {
      // Reported below, like any other text that is no such list.
    }
    return { text, items: [], problem: "It is damaged." };
  }

  #write(items: readonly Item[], mayStore: boolean): void {
    const isStored = mayStore && storeText(this.key, JSON.stringify({ version: VERSION, items }));
    this.#unsaved = isStored ? undefined : items;
    dispatchEvent(new Event(this.#eventType));
  }
}

export const isText = (value: unknown): value is string => typeof value === "string";
