import type { Place } from "./place.ts";

/** One choice, kept as bare text. The latest in any tab stands. It fires "change" when it may have changed. */
export class Setting extends EventTarget {
  readonly #place: Place;
  #unsaved: string | undefined;

  constructor(place: Place) {
    super();
    this.#place = place;
    place.watch(() => this.#settle(undefined));
  }

  get value(): string | undefined {
    return this.#unsaved ?? this.#place.read() ?? undefined;
  }

  /** False while the choice lasts only for this visit. */
  get isSaved(): boolean {
    return this.#unsaved === undefined;
  }

  choose(value: string): void {
    this.#settle(this.#place.write(value) ? undefined : value);
  }

  /** Tries again to store a choice that is unsaved. */
  save(): void {
    if (this.#unsaved !== undefined) this.choose(this.#unsaved);
  }

  #settle(unsaved: string | undefined): void {
    this.#unsaved = unsaved;
    this.dispatchEvent(new Event("change"));
  }
}
