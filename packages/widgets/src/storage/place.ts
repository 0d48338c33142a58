/** Where one text is kept, and every tab of a site finds it. */
export interface Place {
  read(): string | null;
  /** Null takes the text away. False where storage is full or forbidden. */
  write(text: string | null): boolean;
  /** Calls back whenever someone else may have changed the text. */
  watch(listener: () => void): void;
}

/** A browser tells other tabs of a write, but not another script of the same page. */
const WRITTEN = "skillwright-stored";

/** `keyOf` is asked each time, since a page's own name for its storage may arrive after the script. */
export function inLocalStorage(keyOf: () => string): Place {
  const place: Place = {
    read() {
      try {
        return localStorage.getItem(keyOf());
      } catch {
        // Forbidden storage holds nothing, and the first edit says so.
        return null;
      }
    },
    write(text) {
      try {
        if (text === null) localStorage.removeItem(keyOf());
        else localStorage.setItem(keyOf(), text);
      } catch {
        return false;
      }
      queueMicrotask(() => dispatchEvent(new CustomEvent(WRITTEN, { detail: { key: keyOf(), place } })));
      return true;
    },
    watch(listener) {
      addEventListener("storage", ({ key }) => (key === null || key === keyOf()) && listener());
      // A page that comes back from the browser's cache has heard of no change.
      addEventListener("pageshow", ({ persisted }) => persisted && listener());
      addEventListener(WRITTEN, (event) => {
        const { detail } = event as CustomEvent<{ key: string; place: Place }>;
        if (detail.key === keyOf() && detail.place !== place) listener();
      });
    },
  };
  return place;
}

/** Asks the browser not to clear this site's storage by itself. A page on plain http has no one to ask. */
export function askToPersist(): void {
  navigator.storage?.persist?.().catch(() => false);
}
