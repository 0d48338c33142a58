// What a caller gives and gets.
import type { Actor } from "../engine/actor.ts";

/** What `parseStatBlock` made of a pasted character or monster. */
export interface StatBlock {
  /** Empty when the text holds no stat block. */
  readonly actor: Actor;
  /** Every value in the actor, with the text that it came from, in the order of a sheet. */
  readonly findings: readonly Finding[];
  /** The fields that most sheets give, and that were not found. */
  readonly missing: readonly (keyof Actor)[];
  /** What the text leaves open. A warning stands for each until it is answered. */
  readonly questions: readonly Question[];
  /** Figures that hold only sometimes. None of them is in the actor. */
  readonly conditionalBonuses: readonly ConditionalBonus[];
  /** What was not read, or was read by a guess. Show these to whoever pasted the text. */
  readonly warnings: readonly string[];
  /** Footnotes, and figures that hold only sometimes, as printed. None of them is in the actor. */
  readonly notes: readonly string[];
}

/** One value of the actor, and where it came from. */
export interface Finding {
  readonly field: keyof Actor;
  /** The class, ability or skill, in a field that has a number for each. */
  readonly key?: string;
  /** In `feats` and `magicItems`, one id of the list. */
  readonly value: string | number;
  /** The words that gave it, without their markup. */
  readonly text: string;
  /** A warning says why it may be wrong. */
  readonly isDoubtful: boolean;
}

/** What a skill gains in some situation. */
export interface ConditionalBonus {
  readonly skill: string;
  /** What it adds to the total: 4 for "Hide +3 (+7 in tall grass)". */
  readonly value: number;
  /** As printed: "in tall grass". */
  readonly condition: string;
  /** The words that gave it, without their markup. */
  readonly text: string;
}

/** A column of a question's grid, counted from 0; "sum" for all of a row's figures added up; or "none" for no total. */
export type Answer = number | "sum" | "none";

/** A grid whose columns are in doubt. */
export interface Question {
  /** Its key in `answers`: "creature", or "total" for the first table in doubt, then "total-2". */
  readonly id: string;
  /** The question, as a sentence. */
  readonly prompt: string;
  /** One for each column, or "" where the text has none. */
  readonly headings: readonly string[];
  /** The first cell of each names the row. */
  readonly rows: readonly (readonly string[])[];
  /** The possible answers, each with the words for its button. */
  readonly choices: readonly { readonly answer: Answer; readonly label: string }[];
  /** The answer that the actor follows: the caller's, or else the likeliest. Without one, no total is taken. */
  readonly answer?: Answer;
  /** @internal The warning that stands for it, until it is answered. A preview that shows the grid leaves it out. */
  readonly warning?: string;
}

/** How `parseStatBlock` reads a text. */
export interface StatBlockOptions {
  /** Answers by question id. One that is not among the question's choices leaves it open. */
  readonly answers?: Readonly<Record<string, Answer>> | undefined;
}
