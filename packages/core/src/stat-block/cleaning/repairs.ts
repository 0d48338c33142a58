/** A fault, and what replaces it. Repeats are bounded, or cannot be entered twice, so time stays in line with length. */
export type Repair = readonly [fault: RegExp, repair: string];

export type Stage = (text: string) => string;

/** A stage that makes some repairs, in order. */
export const repairing =
  (...repairs: readonly Repair[]): Stage =>
  (text) =>
    repairs.reduce((result, [fault, repair]) => result.replace(fault, repair), text);
