import { type Folder, folderInLocalStorage } from "@skillwright/widgets/internal/storage";
import { DRAFT_KEY_PREFIX, type Draft } from "./draft.ts";
import { Slot } from "./slot.ts";

/** The drafts in the browser's storage. Each has a key of its own, so a keystroke writes no other draft. */
export class StoredDrafts {
  readonly #folder: Folder;
  readonly #slots = new Map<string, Slot>();
  readonly #listeners: ((id: string) => void)[] = [];

  constructor(folder = folderInLocalStorage(DRAFT_KEY_PREFIX)) {
    this.#folder = folder;
    for (const id of folder.names()) this.slot(id);
    folder.watch(() => {
      for (const id of folder.names().filter((each) => !this.#slots.has(each))) {
        this.slot(id);
        this.#announce(id);
      }
    });
  }

  get slots(): Slot[] {
    return [...this.#slots.values()];
  }

  /** Deleted and unsaved ones too. */
  get drafts(): Draft[] {
    return this.slots.flatMap(({ draft }) => draft ?? []);
  }

  slot(id: string): Slot {
    const known = this.#slots.get(id);
    if (known) return known;
    const place = this.#folder.at(id);
    const slot = new Slot(id, place);
    this.#slots.set(id, slot);
    // The slot's store hears first, and so has made again whatever this tab wrote and lost.
    place.watch(() => this.#announce(id));
    return slot;
  }

  /** Calls back with the id of a draft that another tab may have added, changed or erased. */
  watch(listener: (id: string) => void): void {
    this.#listeners.push(listener);
  }

  #announce(id: string): void {
    for (const listener of this.#listeners) listener(id);
  }
}
