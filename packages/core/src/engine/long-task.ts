// What a task declares so that it can be followed over many checks. One that declares nothing ends at its first success.
import type { Values } from "./inputs.ts";
import type { Setup } from "./situation.ts";
import type { Outcome } from "./task.ts";

/** Each outcome's `feet` is the ground that it covers, as in a climb or a swim. */
export interface Ground {
  readonly kind: "ground";
  /** The outcome's field that ends the whole effort. */
  readonly mishap: "falls" | "underwater";
  /** The input for the height of a fall. */
  readonly heightInput?: string;
  /** The way usually leads straight up. */
  readonly isUpward?: boolean;
  /** The input that makes one check last a whole round. */
  readonly fullRoundInput?: string;
}

/** Travel across country. A failure costs the time of a free retry, and without one the way is lost. */
export interface Overland {
  readonly kind: "overland";
  readonly checkEvery: "mile" | "hour";
  speedFeet(setup: Setup): number;
  /** What the whole way assumes, and one check does not. */
  readonly note?: string;
}

/** What one check does for a piece of work. */
export interface Stint {
  /** The progress made. It does not depend on the progress so far. */
  readonly gained: number;
  /** The progress still needed. */
  readonly left: number;
  /** How long it took to finish. Undefined where the work goes on. */
  readonly finishRounds: number | undefined;
  readonly wastedGp: number;
}

/** Progress adds up from one check to the next. */
export interface Work {
  readonly kind: "work";
  /** The input for the progress so far. */
  readonly progressInput: string;
  /** What progress is measured in. */
  readonly unit: string;
  stintOf(outcome: Outcome): Stint;
  /** The time that one check covers, such as "week". */
  periodName(inputs: Values): string;
}

export type LongTask = Ground | Overland | Work;

/** The progress so far, once a check has added to it. Whole hundredths keep a long sum exact. */
export const progressAfter = ({ progressInput }: Work, inputs: Values, gained: number): number =>
  Math.round((Number(inputs[progressInput]) + gained) * 100) / 100;
