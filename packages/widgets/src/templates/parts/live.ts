// What a template is given: a view, and the actions by which it answers the reader. Elements supply the actions.
import type { HelpfulChange, RulesetId } from "@skillwright/core/internal";
import type { Changes } from "../../views/form/entries.ts";
import type { Form } from "../../views/form/form.ts";
import type { Step } from "../../views/form/reader.ts";
import type { Unreadable } from "../../views/form/troubles.ts";
import type { Asked } from "../../views/help/trying.ts";
import type { Chip } from "../../views/people/chip.ts";
import type { ChipEdit } from "../../views/people/chip-edits.ts";
import type { Owner } from "../../views/people/owners.ts";
import type { PartyRoll, TryRow } from "../../views/rolls/party-roll.ts";

/** The check that "What would help?" is about. */
export interface HelpSubject {
  readonly asked: Asked;
  readonly tried: HelpfulChange | undefined;
  /** With no change, it goes back. */
  tryChange(change?: HelpfulChange): void;
}

export type HelpContent = (form: LiveForm, subject: HelpSubject) => unknown;

/** Both are absent until a reader has opened the panel, and its code has come or failed to. */
export interface LoadedHelp {
  readonly content?: HelpContent | undefined;
  readonly error?: Error | undefined;
}

export interface FormActions {
  readonly loadedHelp: LoadedHelp;
  /** The reader changes some entries. */
  enter(changes: Changes): void;
  /** The reader changes the question in some other way. */
  act(step: Step): void;
  /** The reader changes only what is on show. */
  show(step: Step): void;
  setOpen(panel: string, isOpen: boolean): void;
  /** Moves the focus once the widget has drawn, where the control in use is about to go. */
  focus(selector: string): void;
  editChips(owner: Owner, edit: ChipEdit): void;
  removeChip(owner: Owner, chip: Chip): void;
  copy(text: string): void;
  /** Uses another ruleset in this widget, or with none, the page's again. */
  borrowRuleset(rulesetId?: RulesetId): void;
  saveAgain(): void;
  downloadBackup(): void;
  download(unreadable: Unreadable): void;
  discard(unreadable: Unreadable): void;
}

export type LiveForm = Form & FormActions;

/** The dice of one character's check. */
export interface DiceActions {
  roll(): void;
  take(number: 10 | 20): void;
  typeDie(name: string, text: string): void;
  /** The reader has left a die's box, so what it holds was really thrown at the table. */
  finishTypingDie(): void;
}

export interface RowActions {
  throwFor(roll: PartyRoll, row: TryRow, how: "roll" | 10 | 20): void;
  throwForAll(roll: PartyRoll, how: "roll" | 10 | 20): void;
  typeDieFor(roll: PartyRoll, row: TryRow, text: string): void;
  finishTypingFor(row: TryRow): void;
}

/** Listens to the `toggle` of a `<details>`, so that it stays as the reader left it. */
export const followToggle =
  (form: LiveForm, panel: string) =>
  ({ target }: { target: HTMLDetailsElement }): void =>
    form.setOpen(panel, target.open);
