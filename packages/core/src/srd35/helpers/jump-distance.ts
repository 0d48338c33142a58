// The DC of a distance, and the distance of a result, for a jumper or a mount.
import { distanceFeet, isHigh, isRunning, JUMP_KINDS } from "../../common/jump.ts";
import { choice, type Roll, type Situation, type TermSpec } from "../../engine/authoring.ts";

export const distanceInputs = { kind: choice("Kind of jump", JUMP_KINDS), distanceFeet };
type Leap = Situation<typeof distanceInputs>;

export const hasDistance = ({ inputs }: Leap): boolean => inputs.distanceFeet !== undefined;
const runningRate = (leap: Pick<Leap, "inputs">): number => (isHigh(leap) ? 4 : 1);
const pointsPerFoot = (leap: Pick<Leap, "inputs">): number => runningRate(leap) * (isRunning(leap) ? 1 : 2);

/** Results are whole numbers, so part of a point needs the next whole one. */
const dcAt = ({ inputs }: Leap, rate: number): number =>
  Math.max(0, Math.ceil((inputs.distanceFeet ?? 0) * rate - 1e-9));

export const DISTANCE_DC: readonly TermSpec<typeof distanceInputs>[] = [
  {
    id: "distance",
    label: "Distance",
    formula: "1 for each 1 ft of a long jump, or 4 for each 1 ft of a high jump. With no run-up, double it",
    condition: "of a long jump",
    value: (leap) => dcAt(leap, 1),
    when: (leap) => hasDistance(leap) && !isHigh(leap),
  },
  {
    id: "height",
    label: "Height, at 4 for each 1 ft",
    formula: "",
    condition: "of a high jump",
    value: (leap) => dcAt(leap, 4),
    when: (leap) => hasDistance(leap) && isHigh(leap),
  },
  {
    id: "standing",
    label: "No run-up doubles the DC",
    formula: "",
    condition: "",
    value: (leap) => dcAt(leap, pointsPerFoot(leap)) - dcAt(leap, runningRate(leap)),
    when: hasDistance,
  },
];

export const distanceAtDc = (dc: number, inputs: Leap["inputs"]) => ({ distanceFeet: dc / pointsPerFoot({ inputs }) });

export function feetJumped(roll: Roll<typeof distanceInputs>): number {
  const rate = pointsPerFoot(roll);
  // What raised the DC above the distance's own comes off the result.
  const points = Math.max(0, hasDistance(roll) ? dcAt(roll, rate) + roll.margin : roll.total);
  const feet = points / rate;
  const label = `A result of ${points}, at ${rate} for each 1 ft`;
  roll.steps?.push({ label, value: feet, unit: "ft", cite: "3.5 SRD, Jump" });
  return feet;
}
