import * as v from "valibot";
import { type Damaged, DataError, type Format, parseJson, readSound, toJson } from "./format.ts";
import { isSame, newId } from "./ids.ts";
import type { Place } from "./place.ts";

/** It may be applied again, to whatever another tab has stored. So it finds items by id, and twice is as once. */
export type Edit<Value> = (value: Value) => Value;

interface Contents<Value> {
  readonly value: Value;
  readonly damaged: readonly Damaged[];
}

interface Stored<Value> extends Contents<Value> {
  readonly text: string | null;
  /** The latest writes that the text holds, by any tab. */
  readonly writes: readonly string[];
  readonly problem?: string;
}

interface Write<Value> {
  /** The time, then a hyphen and some letters. */
  readonly id: string;
  readonly edits: readonly Edit<Contents<Value>>[];
}

/** Two tabs cross within moments. For this long, a tab watches that its write is still there. */
const WATCH_MS = 30_000;

const isWithin = (writeId: string, ms: number): boolean => Date.now() - Number.parseInt(writeId, 10) < ms;

const writesSchema = v.object({ writes: v.fallback(v.array(v.string()), []) });

function read<Value>(format: Format<Value>, text: string | null): Stored<Value> {
  const nothing = { text, value: format.empty, damaged: [], writes: [] };
  if (text === null) return nothing;
  try {
    const json = parseJson(text);
    return { text, ...readSound(format, json), ...v.parse(writesSchema, json) };
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    return { ...nothing, problem: error.message };
  }
}

const applied = <Value>(edits: readonly Edit<Value>[], start: Value): Value =>
  edits.reduce((value, edit) => edit(value), start);

/** Versioned JSON that every tab of a site shares. It fires "change" when anything about it does. */
export class Store<Value extends object> extends EventTarget {
  readonly #place: Place;
  readonly #format: Format<Value>;
  #lastRead: Stored<Value>;
  /** What is stored, with the unsaved edits made. */
  #current: Contents<Value> | undefined;
  #unsaved: readonly Edit<Contents<Value>>[] = [];
  #ownWrites: readonly Write<Value>[] = [];

  constructor(place: Place, format: Format<Value>) {
    super();
    this.#place = place;
    this.#format = format;
    this.#lastRead = read(format, null);
    place.watch(() => this.#catchUp());
  }

  get value(): Value {
    return this.#contents.value;
  }

  /** The items that cannot be read. They stay in storage until the reader mends or discards them. */
  get damaged(): readonly Damaged[] {
    return this.#contents.damaged;
  }

  /** Why none of the stored text can be read. Nothing is then written over it. */
  get problem(): string | undefined {
    return this.#stored.problem;
  }

  /** As it is stored. Null where nothing ever was. */
  get text(): string | null {
    return this.#stored.text;
  }

  /** False while some edit lasts only for this visit. */
  get isSaved(): boolean {
    return this.#unsaved.length === 0;
  }

  /** Throws a DataError, and changes nothing, if the result could not be read back. `mended` is what it replaces. */
  change(edit: Edit<Value>, mended?: Damaged): void {
    const whole: Edit<Contents<Value>> = ({ value, damaged }) => ({
      value: edit(value),
      damaged: damaged.filter(({ item }) => !mended || !isSame(item, mended.item)),
    });
    const fault = this.#write([...this.#unsaved, whole]);
    if (fault) throw fault;
    this.#announce();
  }

  /** Tries again to store what is unsaved. */
  save(): void {
    if (!this.isSaved) this.#write(this.#unsaved);
    this.#announce();
  }

  /** Gives up the whole stored text, and stores any unsaved edits in its place. Only the reader may ask for this. */
  discard(): void {
    this.#place.write(null);
    this.#ownWrites = [];
    this.save();
  }

  /** Gives up the stored text and the unsaved edits alike. Only the reader may ask for this. */
  erase(): void {
    this.#unsaved = [];
    this.#current = undefined;
    this.discard();
  }

  get #stored(): Stored<Value> {
    const text = this.#place.read();
    if (text !== this.#lastRead.text) {
      this.#lastRead = read(this.#format, text);
      this.#current = undefined;
    }
    return this.#lastRead;
  }

  get #contents(): Contents<Value> {
    const stored = this.#stored;
    this.#current ??= applied<Contents<Value>>(this.#unsaved, stored);
    return this.#current;
  }

  /** Makes the edits in what is stored now. Gives the fault of a result that cannot be read back. */
  #write(edits: readonly Edit<Contents<Value>>[]): DataError | undefined {
    const stored = this.#stored;
    const id = `${Date.now()}-${newId()}`;
    const edited = applied<Contents<Value>>(edits, stored);
    const writes = [...stored.writes.filter((each) => isWithin(each, 2 * WATCH_MS)), id];
    const json = toJson(this.#format.version, { ...edited.value, writes }, edited.damaged);
    const next = read(this.#format, JSON.stringify(json));
    const spoilt = next.damaged.find(({ item }) => !edited.damaged.some((old) => isSame(old.item, item)));
    const problem = next.problem ?? spoilt?.problem;
    if (problem) return new DataError(problem);

    const isStored = !stored.problem && this.#place.write(next.text);
    this.#current = next;
    this.#unsaved = isStored ? [] : edits;
    if (!isStored) return undefined;
    this.#lastRead = next;
    this.#ownWrites = [...this.#watchedWrites, { id, edits }];
    return undefined;
  }

  get #watchedWrites(): readonly Write<Value>[] {
    return this.#ownWrites.filter(({ id }) => isWithin(id, WATCH_MS));
  }

  /** Another tab may have written without seeing a write of this one. That write is made again, with those after it. */
  #catchUp(): void {
    const { text, writes } = this.#stored;
    const watched = text === null ? [] : this.#watchedWrites;
    const firstLost = watched.findIndex(({ id }) => !writes.includes(id));
    this.#ownWrites = firstLost < 0 ? watched : watched.slice(0, firstLost);
    this.#unsaved = [...watched.slice(this.#ownWrites.length).flatMap(({ edits }) => edits), ...this.#unsaved];
    this.#current = undefined;
    this.save();
  }

  #announce(): void {
    this.dispatchEvent(new Event("change"));
  }
}
