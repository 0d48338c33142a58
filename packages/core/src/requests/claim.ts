import type { Influence } from "../engine/influence.ts";
import type { Token } from "./tokens.ts";

/** What some words of a request were taken to mean. */
export interface Claim {
  /** "Nothing" is for words that are understood, and add nothing to the rest. */
  readonly on: "inputs" | "actor" | "take" | "nothing";
  readonly name: string;
  /** For a table of the actor's, such as "str" in `abilities`. */
  readonly key?: string;
  /** Undefined where the words name an input but no value of it, as in "not rough". They are then unread. */
  readonly value: string | number | boolean | undefined;
  readonly tokens: readonly Token[];
  /** A few words that tell it from its rivals. */
  readonly label: string;
  /** It says nothing of which task is meant. */
  readonly suitsAnyTask?: boolean;
  /** Its words are a whole phrase of a row. */
  readonly quotesRow?: boolean;
  readonly isDc?: boolean;
  /** It says what the actor hopes to bring about, and so names the task as a verb would. */
  readonly isGoal?: boolean;
  /** Its figure adds to whatever else the field is given, as the second of "+10 −2" does. */
  readonly adds?: boolean;
  /** The condition, spell or item that it names. */
  readonly entry?: Influence | undefined;
}

/** Claims that fit equally, of which only one can hold. The likeliest comes first. */
export type Rivals = readonly [Claim, ...Claim[]];

export const fieldOf = ({ on, name, key }: Claim): string => `${on} ${name} ${key}`;
