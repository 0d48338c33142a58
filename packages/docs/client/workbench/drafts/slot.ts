import { newId, type Place, Store } from "@skillwright/widgets/internal/storage";
import { type Contents, DRAFT_FORMAT, type Draft } from "./draft.ts";

/** What a draft's key holds, where that cannot be read. Nothing is written over it. */
export interface Unreadable {
  readonly id: string;
  readonly problem: string;
  readonly stored: string;
}

/**
 * Changes that this tab made, each from the one before. The store holds on to edits in order to replay them, so those
 * of a run share its latest text: one for each keystroke would fill the memory.
 */
interface Run {
  /** The one that it started from, and each of its own. */
  readonly revisions: Set<string>;
  latest: Contents;
  /** Another tab's text has taken its place. */
  isCrossed: boolean;
}

/** The store of one draft. It never writes over a text that this tab has not seen. */
export class Slot {
  readonly #id: string;
  readonly #store: Store<Contents>;
  #run: Run | undefined;
  #crossed: Run[] = [];

  constructor(id: string, place: Place) {
    this.#id = id;
    this.#store = new Store(place, DRAFT_FORMAT);
  }

  get draft(): Draft | undefined {
    const { value, problem } = this.#store;
    return problem || value === DRAFT_FORMAT.empty ? undefined : { ...value, id: this.#id };
  }

  get unreadable(): Unreadable | undefined {
    const { problem, text } = this.#store;
    return problem ? { id: this.#id, problem, stored: text ?? "" } : undefined;
  }

  get isSaved(): boolean {
    return this.#store.isSaved;
  }

  /** `changed` still has the revision that it was made from. Gives it a new one. */
  write({ id, ...changed }: Draft): Draft {
    const latest = { ...changed, revision: newId() };
    const run =
      this.#run?.latest.revision === changed.revision
        ? this.#run
        : { revisions: new Set([changed.revision]), latest, isCrossed: false };
    run.revisions.add(latest.revision);
    run.latest = latest;
    this.#run = run;
    this.#store.change((stored) => this.#replay(run, stored));
    return { ...latest, id };
  }

  /** The text stays as it is, so this cannot cross another tab's edit. */
  markDeleted(deleted: true | undefined): void {
    const { value } = this.#store;
    this.#store.change((stored) => ({ ...(stored === DRAFT_FORMAT.empty ? value : stored), deleted }));
  }

  /** This tab's texts that lost their place to another's. Each is given once, and must be kept elsewhere. */
  takeCrossed(): Contents[] {
    const runs = this.#crossed.splice(0);
    if (this.#run?.isCrossed) this.#run = undefined;
    return runs.map(({ latest }) => latest);
  }

  save(): void {
    this.#store.save();
  }

  erase(): void {
    this.#store.erase();
  }

  #replay(run: Run, stored: Contents): Contents {
    const isSeen =
      stored === DRAFT_FORMAT.empty
        ? !this.#store.problem
        : run.revisions.has(stored.revision) || stored.text === run.latest.text;
    if (isSeen) return run.latest;
    if (!run.isCrossed) this.#crossed.push(run);
    run.isCrossed = true;
    return stored;
  }
}
