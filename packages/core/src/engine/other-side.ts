// What a task declares about whoever resists it.
import type { Ability, Character } from "./actor.ts";
import type { Inputs, InputValue, OnlyIf, Values } from "./inputs.ts";
import type { Line } from "./lines.ts";
import type { Situation } from "./situation.ts";
import type { Term, TermList } from "./terms.ts";

export interface OpposedSpec<I extends Inputs = Inputs> {
  /** Who resists, such as "Listener". */
  readonly who: string;
  /** The id of the skill that they roll, or the name of another kind of check, such as "grapple". */
  readonly skill: string;
  /** What the situation adds to the opponent's total, whether they are a bare number or a character. */
  readonly terms?: TermList<I>;
  /** Who wins on equal totals, where the entry overrides the general rule. */
  readonly ties?: "actor" | "opponent";
  /** Limits the contest to some situations. Otherwise only the DC counts. */
  readonly onlyIf?: OnlyIf;
  /** Where true, the opponent takes 10, which makes their result a DC. */
  readonly takes10?: (situation: Situation<I>) => boolean;
}

export interface Opposed extends OpposedSpec {
  readonly terms: readonly Term[];
}

/** What a character gives as the value of one input. */
export interface OwnValue {
  readonly value: InputValue;
  /** The lines that a number is the sum of. They take the place of the line that counts the input. */
  readonly lines?: readonly Line[];
  /** Each guess behind it, as in "Wisdom 10". */
  readonly assumes?: readonly string[];
}

/** By the name of an input. Undefined leaves it alone. An input that the caller gave is never asked for. */
export type FromOpponent = Readonly<Record<string, (opponent: Character, given: Values) => OwnValue | undefined>>;

/** What a task takes from an opponent who is given as a character. With nothing declared, their skill's plain check. */
export interface OtherSide {
  /** Who they are, where they only set the DC and so there is no `opposed`. */
  readonly who?: string;
  /** The id of the task that they act in. They get all that it gives, and lose where it is forbidden to them. */
  readonly answeredBy?: string;
  /** Where they use no skill: they resist as in a check of this ability. */
  readonly ability?: Ability;
  /** With `ability`: they act in this very task, as both sides of a chase do. */
  readonly actsAlike?: boolean;
  /**
   * The answering task's name for some of this task's inputs. An input that `opposed` counts is shared without
   * saying so, where both tasks call it the same.
   */
  readonly shares?: Readonly<Record<string, string>>;
  /** The ids of the answering task's terms that `opposed` counts under another id. */
  readonly countedHere?: readonly string[];
  /** Further terms, which see the opponent as their character. */
  readonly terms?: TermList;
  /** The inputs that their figures replace, so that a form need not ask. */
  readonly fills?: FromOpponent;
  /** The inputs that they settle only at times, so that a form should still ask. */
  readonly implies?: FromOpponent;
  /** They made their check before now, as whoever tied a knot did. */
  readonly madeEarlier?: boolean;
}
