import { blankText, cleanText, type RulesFile, readText } from "../rules-file.ts";
import {
  type Draft,
  eraseDraft,
  eraseSingleDraft,
  latestFirst,
  readDraft,
  readDrafts,
  readSingleDraft,
  type Unreadable,
  writeDraft,
} from "./stored.ts";

/** Ids sort by age. */
const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 6);

/** Whether one state of a draft grew from another. */
const follows = (later: Draft, earlier: Draft): boolean =>
  Object.entries(earlier.saves).every(([visit, saves]) => (later.saves[visit] ?? 0) >= saves);

const lastGood = (file: RulesFile | undefined): Partial<Draft> =>
  file ? { name: file.ruleset.name, good: file.text } : {};

const newDraft = (text: string, name = ""): Draft => ({
  id: newId(),
  name,
  text,
  time: Date.now(),
  saves: {},
  ...lastGood(readText(text).file),
});

/** The DM's drafts, and the one that this tab has open. Nothing here writes over a text that the tab has not seen. */
export class Shelf {
  readonly #visit = newId();
  /** The drafts that the browser would not keep, which last as long as the page. */
  readonly #unsaved = new Map<string, Draft>();
  readonly #blank: string;
  #open: Draft;
  /** Another tab changed the open draft at the same moment, so this tab's text became a draft of its own. */
  wasCopied = false;

  /** Opens the draft with this id, or else the latest. A first, blank draft is not kept until it is edited. */
  constructor(id: string | null, blank = blankText()) {
    this.#blank = blank;
    const single = readSingleDraft();
    if (single) {
      const [text, good] = [cleanText(single.text), single.good && cleanText(single.good)];
      this.#keep({ ...newDraft(good ?? text, single.name), text, ...lastGood(readText(text).file) });
      if (!this.hasUnsaved) eraseSingleDraft();
    }
    this.#open = this.#choose(id);
  }

  get open(): Draft {
    return this.#open;
  }

  /** Deleted ones too, the latest first. */
  get drafts(): Draft[] {
    const stored = readDrafts().filter((each) => typeof each === "object");
    return [...stored.filter(({ id }) => !this.#unsaved.has(id)), ...this.#unsaved.values()].sort(latestFirst);
  }

  get unreadable(): Unreadable[] {
    return readDrafts().filter((each) => typeof each === "string");
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  #choose(id: string | null): Draft {
    const drafts = this.drafts.filter(({ deleted }) => !deleted);
    return drafts.find((draft) => draft.id === id) ?? drafts[0] ?? newDraft(this.#blank);
  }

  #keep(draft: Draft): Draft {
    const kept = { ...draft, saves: { ...draft.saves, [this.#visit]: (draft.saves[this.#visit] ?? 0) + 1 } };
    const stored = readDraft(kept.id);
    const isSafe = stored === undefined || (typeof stored === "object" && follows(kept, stored));
    if (!isSafe) return this.#keepCopy(draft);
    if (writeDraft(kept)) this.#unsaved.delete(kept.id);
    else this.#unsaved.set(kept.id, kept);
    return kept;
  }

  #keepCopy(draft: Draft): Draft {
    this.#unsaved.delete(draft.id);
    this.wasCopied = true;
    return this.#keep({ ...draft, id: newId(), saves: {} });
  }

  switchTo(id: string | null): void {
    this.#open = this.#choose(id);
    this.wasCopied = false;
  }

  /** Opens a text as a new draft, unless one holds just that text. `name` serves until the text loads. */
  start(text: string, name?: string): void {
    const same = this.drafts.find((draft) => draft.text === text && !draft.deleted);
    this.switchTo((same ?? this.#keep(newDraft(text, name))).id);
  }

  /** `file` is given where the text loads. */
  edit(text: string, file: RulesFile | undefined): void {
    this.#open = this.#keep({ ...this.#open, text, time: Date.now(), deleted: undefined, ...lastGood(file) });
  }

  setDeleted(id: string, deleted: boolean): void {
    const draft = this.drafts.find((each) => each.id === id);
    if (draft) this.#keep({ ...draft, deleted: deleted || undefined });
    this.switchTo(deleted ? null : id);
  }

  erase(id: string): void {
    this.#unsaved.delete(id);
    if (readDraft(id)) eraseDraft(id);
    // There may be room now.
    for (const draft of [...this.#unsaved.values()]) this.#keep(draft);
    this.catchUp();
  }

  /** Takes in what other tabs have saved. */
  catchUp(): void {
    const stored = readDraft(this.#open.id);
    if (typeof stored !== "object") return;
    if (follows(stored, this.#open)) this.#open = stored;
    else if (!follows(this.#open, stored)) this.#open = this.#keepCopy(this.#open);
  }
}
