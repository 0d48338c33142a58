import { askToPersist } from "@skillwright/widgets/internal/storage";
import { blankText, cleanText, type RulesFile, readText } from "../rules-file.ts";
import { type Draft, latestFirst, newDraftId } from "./draft.ts";
import { eraseSingleDraft, readSingleDraft } from "./single.ts";
import type { Unreadable } from "./slot.ts";
import type { StoredDrafts } from "./stored.ts";

const lastGood = (file: RulesFile | undefined): Partial<Draft> =>
  file ? { name: file.ruleset.name, good: file.text } : {};

const newDraft = (text: string, name = ""): Draft => ({
  id: newDraftId(),
  name,
  text,
  time: Date.now(),
  revision: "",
  ...lastGood(readText(text).file),
});

/** The DM's drafts, and the one that this tab has open. */
export class Shelf {
  readonly #stored: StoredDrafts;
  readonly #blank: string;
  readonly #erased = new Map<string, Draft>();
  #open: Draft;
  /** The single draft keeps its old keys until it is saved under its new one. */
  #isMovingSingle = false;
  #hasAskedToPersist = false;
  /** This tab's text of a draft that another tab changed too. It is now a draft of its own. */
  copy: Draft | undefined;

  /** Opens the draft with this id, or else the latest. A first, blank draft is not kept until it is edited. */
  constructor(stored: StoredDrafts, id: string | null, blank = blankText()) {
    this.#stored = stored;
    this.#blank = blank;
    const single = readSingleDraft();
    if (single) {
      const [text, good] = [cleanText(single.text), single.good && cleanText(single.good)];
      this.#write({ ...newDraft(good ?? text, single.name), text, ...lastGood(readText(text).file) });
      this.#isMovingSingle = true;
    }
    this.#open = this.#choose(id);
    this.#settle();
    stored.watch((changed) => this.#catchUp(changed));
  }

  get open(): Draft {
    return this.#open;
  }

  /** The open draft was kept once, and has since been erased or made unreadable elsewhere. */
  get isOpenGone(): boolean {
    return this.#open.revision !== "" && !this.#stored.slot(this.#open.id).draft;
  }

  /** Deleted ones too, the latest first. */
  get drafts(): Draft[] {
    return this.#stored.drafts.sort(latestFirst);
  }

  /** The drafts whose changes the browser would not keep. They last as long as the page. */
  get unsaved(): Draft[] {
    return this.#stored.slots.flatMap((slot) => (slot.isSaved ? [] : (slot.draft ?? [])));
  }

  get hasUnsaved(): boolean {
    return this.unsaved.length > 0;
  }

  get unreadable(): Unreadable[] {
    return this.#stored.slots.flatMap(({ unreadable }) => unreadable ?? []);
  }

  /** They take no room in storage, and can be brought back for as long as the page lasts. */
  get erased(): Draft[] {
    return [...this.#erased.values()];
  }

  /** Calls back once the shelf has taken in what another tab did. */
  watch(listener: () => void): void {
    this.#stored.watch(listener);
  }

  switchTo(id: string | null): void {
    this.#open = this.#choose(id);
    this.copy = undefined;
  }

  /** Opens a text as a new draft, unless one holds just that text. `name` serves until the text loads. */
  start(text: string, name?: string): void {
    const same = this.drafts.find((draft) => draft.text === text && !draft.deleted);
    this.switchTo((same ?? this.#write(newDraft(text, name))).id);
    this.#askToPersist();
  }

  /** `file` is given where the text loads. */
  edit(text: string, file: RulesFile | undefined): void {
    this.#open = this.#write({ ...this.#open, text, time: Date.now(), deleted: undefined, ...lastGood(file) });
    this.#settle();
    this.#askToPersist();
  }

  delete(id: string): void {
    const slot = this.#stored.slot(id);
    if (slot.draft) slot.markDeleted(true);
    this.switchTo(null);
    this.#settle();
  }

  /** Opens a draft that was deleted or erased. */
  bringBack(id: string): void {
    const [slot, erased] = [this.#stored.slot(id), this.#erased.get(id)];
    this.#erased.delete(id);
    if (erased) slot.write({ ...erased, deleted: undefined });
    else if (slot.draft) slot.markDeleted(undefined);
    this.switchTo(id);
    this.#settle();
  }

  /** Frees the key of a draft, or of something unreadable. */
  erase(id: string): void {
    const slot = this.#stored.slot(id);
    if (slot.draft) this.#erased.set(id, slot.draft);
    slot.erase();
    if (id === this.#open.id) this.switchTo(null);
    this.save();
  }

  /** Tries again to store what is unsaved. */
  save(): void {
    for (const slot of this.#stored.slots) slot.save();
    this.#settle();
  }

  #choose(id: string | null): Draft {
    const drafts = this.drafts.filter(({ deleted }) => !deleted);
    return drafts.find((draft) => draft.id === id) ?? drafts[0] ?? newDraft(this.#blank);
  }

  #write(draft: Draft): Draft {
    return this.#stored.slot(draft.id).write(draft);
  }

  #catchUp(id: string): void {
    // The other tab may have made room.
    this.save();
    if (id === this.#open.id) this.#open = this.#stored.slot(id).draft ?? this.#open;
  }

  /** What any write may leave to do. */
  #settle(): void {
    for (const crossed of this.#stored.slots.flatMap((slot) => slot.takeCrossed())) {
      this.copy = this.#write({ ...crossed, id: newDraftId() });
      if (crossed.revision === this.#open.revision) this.#open = this.copy;
    }
    if (this.#isMovingSingle && !this.hasUnsaved) {
      eraseSingleDraft();
      this.#isMovingSingle = false;
    }
  }

  /** Some browsers put the question to the reader, so a page asks only once. */
  #askToPersist(): void {
    if (!this.#hasAskedToPersist) askToPersist();
    this.#hasAskedToPersist = true;
  }
}
