import { inLocalStorage, type Place } from "./place.ts";

/** Any number of places, each with a name. Writing to one costs nothing for the others. */
export interface Folder {
  /** Of the places that hold a text. */
  names(): string[];
  at(name: string): Place;
  /** Calls back whenever another tab may have changed one of them. */
  watch(listener: () => void): void;
}

/** Each place's key is `prefix` and then its name. */
export function folderInLocalStorage(prefix: string): Folder {
  return {
    names() {
      try {
        return Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
      } catch {
        // Forbidden storage holds nothing.
        return [];
      }
    },
    at: (name) => inLocalStorage(() => prefix + name),
    watch(listener) {
      addEventListener("storage", ({ key }) => (key === null || key.startsWith(prefix)) && listener());
      addEventListener("pageshow", ({ persisted }) => persisted && listener());
    },
  };
}
