import type { Character } from "./actor.ts";
import type { Inputs, Rows, Values } from "./inputs.ts";
import type { Line } from "./lines.ts";
import type { Rules } from "./rules.ts";
import type { Step } from "./task.ts";

/** How a character stands in one skill. */
export interface Standing {
  readonly rules: Rules;
  readonly character: Character;
  /** With its specialty, if one is in use: "knowledge:arcana". */
  readonly skillId: string;
  readonly specialty: string | undefined;
  /** The total from the sheet or stat block, where one was given. */
  readonly printed: number | undefined;
  /** Whole ranks. Undefined when a printed total hides them. */
  readonly ranks: number | undefined;
  readonly trained: boolean;
}

/** No printed total stands in for the parts of the bonus. */
export const isBuilt = ({ printed }: Standing): boolean => printed === undefined;

/** What a term sees. */
export interface Situation<I extends Inputs = Inputs> extends Standing {
  readonly inputs: Values<I>;
  readonly rows: Rows;
  /** For each number that an opponent gave, the lines that it is the sum of. */
  readonly itemized?: Readonly<Record<string, readonly Line[] | undefined>>;
}

/** What a ruling sees, once the numbers are known. */
export interface Setup<I extends Inputs = Inputs> extends Situation<I> {
  /** The task's DC, or 0 where it has none. */
  readonly dc: number;
  /** The DC before `situationalModifier`. A limit on who may try goes by this. */
  readonly ownDc: number;
  readonly bonus: number;
  /** The bonus without aid or any other modifier of circumstance. */
  readonly ownBonus: number;
}

/** What an outcome sees. It is always the actor's view, whoever threw the die. */
export interface Roll<I extends Inputs = Inputs> extends Setup<I> {
  /** The face that the actor rolled. Undefined for a take, or when someone else rolls. */
  readonly natural: number | undefined;
  readonly total: number;
  /** The total less the DC, or less the opponent's total. Negative on a failure against a DC. */
  readonly margin: number;
  /** Met the DC, or won where there is only an opponent. True where there is nothing to beat. */
  readonly success: boolean;
  /** Beat the opponent. True where there is none. */
  readonly wins: boolean;
  /** The total less the opponent's total, or 0. */
  readonly lead: number;
  /** For an outcome to add its steps to, as in `steps?.push(…)`. Undefined while odds are counted. */
  readonly steps: Step[] | undefined;
}
