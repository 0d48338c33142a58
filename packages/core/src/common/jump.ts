import { isOverloaded } from "../character/speed.ts";
import {
  costlyRetry,
  feetText,
  flag,
  freeRetry,
  givenFeetText,
  type Outcomes,
  optionalNumber,
  type Retry,
  type Standing,
} from "../engine/authoring.ts";

export const JUMP_KINDS = {
  running: ["Running long jump", 0, "long, away, running start, run-up"],
  standing: ["Standing long jump", 0, "standing, no running start, no run-up"],
  "running-high": ["Running high jump", 0, "high, vertical, up, wall, fence, ledge"],
  "standing-high": ["Standing high jump", 0, "standing vertical"],
} as const;

export const distanceFeet = optionalNumber("Distance to clear", {
  keywords: "gap, pit, chasm, wide, high, long",
  unit: "ft",
  max: 1000,
});

const RUN_UP_FEET = 20;

export const shortRunUp = flag("Too short a run-up", {
  hint: "There is less than 20 ft to run.",
  onlyIf: { kind: ["running", "running-high"] },
});

export interface Leap {
  readonly inputs: { readonly kind: string; readonly distanceFeet: number | undefined; readonly shortRunUp?: boolean };
}

export const lacksRunUp = ({ inputs }: Leap): boolean => inputs.shortRunUp === true;

export const isRunning = (leap: Leap): boolean => leap.inputs.kind.startsWith("running") && !lacksRunUp(leap);
export const isHigh = ({ inputs }: Leap): boolean => inputs.kind === "running-high" || inputs.kind === "standing-high";

export const TOO_LADEN_TO_RUN = {
  when: (leap: Leap & Standing) => isRunning(leap) && isOverloaded(leap.character),
  reason: "No one can take a running jump with more than their heaviest load.",
  cite: "3.5 SRD, Carrying Capacity",
};

export const jumpRetry = (leap: Leap): Retry =>
  leap.inputs.distanceFeet === undefined || isHigh(leap)
    ? freeRetry()
    : costlyRetry("Yes, but falling short means landing in the gap.");

export const JUMP_IN_PRINT = { retry: "Yes, though a long jump that falls short lands in the gap." };

export const JUMP_OUTCOMES: Outcomes = { short: "Falls short", jump: "Jumps", clear: "Clears it" };

/** The movement that a jump of some length uses. No one need run or jump farther than it takes. */
const movementOf = (leap: Leap, feet: number): number =>
  (isRunning(leap) ? RUN_UP_FEET : 0) + Math.min(feet, leap.inputs.distanceFeet ?? Infinity);

export const MOVEMENT_NOTES = [
  { reason: "The distance counts against the round's movement, as does any run-up." },
  {
    when: ({ inputs }: Leap) => inputs.distanceFeet !== undefined,
    reason: (leap: Leap) => `Clearing it takes ${givenFeetText(movementOf(leap, Infinity))} of the round's movement.`,
    goesByDc: true,
  },
];

/** Adds what a jump costs in movement, and says so where two move actions cannot pay it. */
export function withMovement<Jump extends { readonly text: string; readonly feet: number }>(
  leap: Leap & Standing,
  jump: Jump,
): Jump & { readonly movementFeet: number } {
  const movementFeet = movementOf(leap, jump.feet);
  const isTooFar = movementFeet > 2 * leap.character.speed + 1e-9;
  const cost = isTooFar ? ` It takes ${feetText(movementFeet)} of movement, more than two moves give.` : "";
  // A spread that adds a field would double the time of a roll.
  return Object.assign(jump, { text: jump.text + cost, movementFeet });
}
