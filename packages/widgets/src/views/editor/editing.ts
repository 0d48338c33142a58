// What the reader has done in a list of characters, be it the party or the opponents, and the steps of its editor.
import { type Actor, InputError, type Ruleset } from "@skillwright/core";
import { parseStatBlock } from "@skillwright/core/stat-block";
import type { Party } from "../../party/format.ts";
import type { Member } from "../../party/member.ts";
import type { Damaged } from "../../storage/format.ts";
import { entering, forgettingWhere, inTurn, newReader, opening, type Reader } from "../form/reader.ts";
import { type Draft, withoutPaste } from "./draft.ts";
import { salvage } from "./salvage.ts";

export const BUILT_PANEL = "built";
export const GRID_PANEL = "grid";

export interface Editing extends Draft {
  /** The editor is a form of its own, whose entries are an actor's fields. */
  readonly form: Reader;
  readonly isNew: boolean;
  /** What cannot be read in storage, and saving replaces. */
  readonly mending?: Damaged;
  /** Why the last paste or save came to nothing. */
  readonly problem?: string | undefined;
  /** The name, already taken, under which the reader tried to save. */
  readonly takenName?: string | undefined;
}

/** `label` follows the word "Undo". */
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
  /** The rows as they stood before a run of removals. They keep their places, so a double tap removes no one else. */
  readonly heldRows?: readonly Member[] | undefined;
}

export const editingOf = (opened: Member, isNew: boolean): Editing => ({
  opened,
  typed: opened.actor,
  isNew,
  form: opening(BUILT_PANEL, opened.actor.ranks !== undefined)(newReader(0)),
});

/** Each field that cannot be read is in its box as text, with its error. */
export function mendingOf(damaged: Damaged, id: string): Editing {
  const { member, unread } = salvage(damaged.item, id);
  const form = inTurn(entering(unread), opening(BUILT_PANEL, true))(newReader(0));
  return { ...editingOf(member, true), form, mending: damaged };
}

/** `shown` is the actor in the fields, and `errors` are theirs. */
export function withPasteOf(
  editing: Editing,
  text: string,
  ruleset: Ruleset,
  shown: Actor,
  errors: ReadonlyMap<string, string>,
): Editing {
  // What could not be read stays in its box, with its error.
  const form = forgettingWhere((name) => !errors.has(name))(editing.form);
  const unpasted = { ...editing, ...withoutPaste(editing, shown), form, pasted: undefined, problem: undefined };
  if (!text.trim()) return unpasted;
  try {
    const pasted = parseStatBlock(text, ruleset);
    if (Object.keys(pasted.actor).length > 0) return { ...unpasted, pasted, form: opening(BUILT_PANEL, true)(form) };
    return {
      ...unpasted,
      problem: ["No stat block was found in that text.", ...pasted.warnings, "Type the totals instead."].join(" "),
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { ...unpasted, problem: error.message };
  }
}
