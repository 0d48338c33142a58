import type { Inputs } from "./inputs.ts";
import type { Setup } from "./situation.ts";

export type Varying<T, I extends Inputs = Inputs> = T | ((setup: Setup<I>) => T);

/** A sentence of the book that holds in some situations, or, without `when`, in all. */
export interface Rule<I extends Inputs = Inputs> {
  readonly when?: (setup: Setup<I>) => boolean;
  readonly reason: Varying<string, I>;
  readonly cite?: string;
  /**
   * @internal Whether a reference page prints it, or the words to print in its place.
   * When omitted, a page prints every fixed reason but that of a note with a `when`.
   */
  readonly inPrint?: boolean | string;
  /** @internal Whether it holds goes by the DC, so showing it would give a hidden DC away. */
  readonly goesByDc?: boolean;
  /** @internal On a note: it tells how the total to beat is found, which a stated DC makes idle. */
  readonly explainsTarget?: boolean;
  /** On a note: it lets one die serve a whole group. */
  readonly sharesDie?: boolean;
  /**
   * On a note that guesses at something: the guess, as in "speed 30 ft", or undefined where it cannot turn the answer.
   * On a need, it replaces the words that follow from the classes or the feat.
   */
  readonly assumes?: Varying<string | undefined, I>;
}

/** A limit to some classes or to a feat. It blocks an actor known to lack them, and notes an actor who does not say. */
export interface Need<I extends Inputs = Inputs> extends Rule<I> {
  readonly classes?: readonly string[];
  readonly feat?: string;
}

export const settle = <T>(value: Varying<T>, setup: Setup): T =>
  typeof value === "function" ? (value as (setup: Setup) => T)(setup) : value;

export const holdsIn =
  (setup: Setup) =>
  ({ when }: Rule): boolean =>
    !when || when(setup);
