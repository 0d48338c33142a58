import type { Ruleset, Skill } from "@skillwright/core";
import type { Form } from "../../form/form.ts";
import type { Member } from "../../party/format.ts";
import type { EditorView } from "../skill-party/editor.ts";
import type { PartyCheck } from "./party-check.ts";
import type { Question, Understood } from "./question.ts";

/** The screen as it now stands, and the ways in which its parts answer the DM. */
export interface ScreenView extends Form, Understood {
  /** Mistakes in the tag. */
  readonly pageErrors: readonly string[];
  readonly ruleset: Ruleset;
  readonly members: readonly Member[];
  readonly columns: readonly Skill[];
  readonly question: Question;
  /** Undefined where no task fits the typed words. */
  readonly check: PartyCheck | undefined;
  /** The opponent in the editor. */
  readonly editing: EditorView | undefined;
  /** Counts the rolls, so that a second 12 still looks like a new throw. */
  readonly rollCount: number;
  ask(question: Question): void;
  /** Rolls the check on show, or first asks another. */
  roll(question?: Question): void;
  /** An empty id stands for no one. */
  chooseOpponent(id: string): void;
}
