import { isOverloaded } from "../character/speed.ts";
import { costlyRetry, freeRetry, optionalNumber, type Retry, type Standing } from "../engine/authoring.ts";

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

interface Leap {
  readonly inputs: { readonly kind: string; readonly distanceFeet: number | undefined };
}

export const isRunning = ({ inputs }: Leap): boolean => inputs.kind === "running" || inputs.kind === "running-high";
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
