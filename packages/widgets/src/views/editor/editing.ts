// What the reader has done in a list of characters, be it the party or the opponents, and the steps of its editor.
import type { Answer } from "@skillwright/core/stat-block";
import type { Party } from "../../party/format.ts";
import type { Member } from "../../party/member.ts";
import type { Damaged } from "../../storage/format.ts";
import type { Context } from "../form/context.ts";
import { type Form, formOf } from "../form/form.ts";
import { entering, inTurn, newReader, type Reader } from "../form/reader.ts";
import type { Draft } from "./draft.ts";
import { unfolding } from "./folds.ts";
import { salvage } from "./salvage.ts";

export interface Paste {
  readonly text: string;
  /** By the id of the question. */
  readonly answers: Readonly<Record<string, Answer>>;
  /** Why nothing was taken from it. */
  readonly problem?: string;
}

export interface Editing extends Draft {
  /** The editor is a form of its own, whose entries are an actor's fields. */
  readonly form: Reader;
  readonly purpose: "add" | "edit" | "level";
  readonly paste: Paste;
  /** What cannot be read in storage, and saving replaces. */
  readonly mending?: Damaged;
  /** Why the last save came to nothing. */
  readonly problem?: string | undefined;
  /** The name, already taken, under which the reader tried to save. */
  readonly takenName?: string | undefined;
}

/** `label` follows the word "Undo" or "Redo". */
export type Undo =
  | { readonly label: string; readonly members: Readonly<Record<"before" | "after", readonly Member[]>> }
  | {
      readonly label: string;
      readonly party: Readonly<Record<"before" | "after", Party>>;
      readonly ownId: string | undefined;
    };

export interface ListReader extends Reader {
  readonly editing?: Editing | undefined;
  /** The latest is last. */
  readonly undos?: readonly Undo[];
  /** An undo may take a whole character away, so each has its own way back. */
  readonly redos?: readonly Undo[];
  /** The rows as they stood before a run of removals. They keep their places, so a double tap removes no one else. */
  readonly heldRows?: readonly Member[] | undefined;
}

/** A new change ends the chance to redo. */
export const keepingUndo =
  (undo: Undo) =>
  <Whole extends ListReader>(reader: Whole): Whole => ({
    ...reader,
    undos: [...(reader.undos ?? []), undo],
    redos: [],
  });

export const editingOf = (opened: Member, purpose: Editing["purpose"]): Editing => ({
  opened,
  typed: new Map(),
  purpose,
  form: newReader(0),
  paste: { text: "", answers: {} },
});

/** Each field that cannot be read is in its box as text, with its error. Its fold stays open once it is mended. */
export function mendingOf(damaged: Damaged, id: string): Editing {
  const { member, unread } = salvage(damaged.item, id);
  const form = inTurn(entering(unread), unfolding(Object.keys(unread)))(newReader(0));
  return { ...editingOf(member, "add"), form, mending: damaged };
}

/** The editor's own form, which takes nothing from the page. */
export const formOfEditor = ({ form }: Editing, around: Context): Form =>
  formOf({ ...around, page: { entries: new Map(), entryNames: [] }, reader: form }, {});
