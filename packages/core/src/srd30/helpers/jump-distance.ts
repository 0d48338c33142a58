// How far a result carries a jumper, or a mount.
import { isHigh, isRunning } from "../../common/jump.ts";
import { feetText, givenFeetText, numeral, type Roll, type Step } from "../../engine/authoring.ts";

export const JUMPS = {
  running: { minimum: 5, pointsPerFoot: 1, timesHeight: 6 },
  standing: { minimum: 3, pointsPerFoot: 2, timesHeight: 2 },
  "running-high": { minimum: 2, pointsPerFoot: 4, timesHeight: 1.5 },
  "standing-high": { minimum: 2, pointsPerFoot: 8, timesHeight: 1 },
  back: { minimum: 1, pointsPerFoot: 8, timesHeight: 1 },
};

export interface Jumper {
  readonly speed: number;
  readonly heightInches: number | undefined;
  readonly hasRunFeat: boolean;
}

type Leap = Pick<Roll, "total" | "success" | "steps"> & {
  readonly inputs: { readonly kind: keyof typeof JUMPS; readonly distanceFeet: number | undefined };
};

/** The distance in feet after each rule in turn. The last is what is jumped. */
type Distances = Record<"rolled" | "scaled" | "run" | "feet", number>;

function distances(leap: Leap, jumper: Jumper): Distances {
  const { minimum, pointsPerFoot, timesHeight } = JUMPS[leap.inputs.kind];
  const rolled = minimum + Math.floor(Math.max(0, leap.total - 10) / pointsPerFoot);
  const scaled = (rolled * jumper.speed) / 30;
  const run = isRunning(leap) && jumper.hasRunFeat ? scaled * 1.25 : scaled;
  return { rolled, scaled, run, feet: Math.min(run, ((jumper.heightInches ?? Infinity) * timesHeight) / 12) };
}

const step = (label: string, value: number): Step => ({ label, value, unit: "ft", cite: "3.0 SRD, Jump" });

function addSteps(steps: Step[], leap: Leap, { speed }: Jumper, { rolled, scaled, run, feet }: Distances): void {
  const { minimum, pointsPerFoot, timesHeight } = JUMPS[leap.inputs.kind];
  steps.push(step("Minimum distance", minimum));
  if (rolled > minimum)
    steps.push(step(`${leap.total - 10} over 10, at ${pointsPerFoot} for each 1 ft`, rolled - minimum));
  if (scaled !== rolled) steps.push(step(`Speed ${givenFeetText(speed)}, against 30 ft`, scaled - rolled));
  if (run > scaled) steps.push(step("Run: a quarter more", run - scaled));
  if (feet < run) steps.push(step(`Capped at ${numeral(timesHeight)} × height`, feet - run));
}

/** Undefined where there is no distance to clear. */
export function clears(leap: Leap, jumper: Jumper): boolean | undefined {
  const { distanceFeet } = leap.inputs;
  // The nudge lets a jump that equals the gap clear it, whatever floats make of thirds.
  return distanceFeet === undefined ? undefined : distances(leap, jumper).feet + 1e-9 >= distanceFeet;
}

const ENDINGS = { jump: ".", clear: " and clears it.", short: " and falls short." };

function endingOf({ inputs, success }: Leap): keyof typeof ENDINGS {
  if (inputs.distanceFeet === undefined) return "jump";
  return success ? "clear" : "short";
}

function directionOf(leap: Leap): string {
  if (isHigh(leap)) return " high";
  return leap.inputs.kind === "back" ? " back" : "";
}

export function jumped(leap: Leap, jumper: Jumper): { id: string; text: string; feet: number; capped: boolean } {
  const inTurn = distances(leap, jumper);
  const { feet, run } = inTurn;
  const id = endingOf(leap);
  if (leap.steps) addSteps(leap.steps, leap, jumper, inTurn);
  return { id, text: `Jumps ${feetText(feet)}${directionOf(leap)}${ENDINGS[id]}`, feet, capped: feet < run };
}
