import {
  feetText,
  type Ground,
  givenFeetText,
  type OutcomeSpec,
  optionalNumber,
  type Roll,
} from "../../engine/authoring.ts";
import type { Mishap } from "../../engine/skill.ts";
import { d6, FALLING_RULES, fallingDice } from "./falling.ts";

export const fallFeet = optionalNumber("Height of a fall", {
  keywords: "drop, high, tall, up",
  unit: "ft",
  max: 10_000,
});

export const HOLD_FIELDS = { falls: false, damage: "" };
export const PROGRESS_FIELDS = { feet: 0, ...HOLD_FIELDS };

export const UNTIL_A_FALL: Ground = { kind: "ground", mishap: "falls", heightInput: "fallFeet" };

export const FALL: Mishap = { id: "fall", label: "Falls", text: "Fails, and falls.", by: 5 };

export const failsBadly = ({ margin }: Pick<Roll, "margin">): boolean => margin <= -FALL.by;

type Falling = Pick<Roll, "steps"> & { readonly inputs: { readonly fallFeet?: number | undefined } };

/** A fall, with its damage where the height is known. `how` opens the sentence. */
export function fall({ inputs: { fallFeet: feet }, steps }: Falling, how = "Falls"): OutcomeSpec<typeof HOLD_FIELDS> {
  if (feet === undefined) return { id: "fall", text: `${how}.`, falls: true };
  const damage = d6(fallingDice(feet));
  steps?.push({ label: "Height", value: feet, unit: "ft", cite: FALLING_RULES });
  return {
    id: "fall",
    text: `${how} ${givenFeetText(feet)}, and takes ${damage || "no"} damage.`,
    falls: true,
    damage,
  };
}

type Progress = Pick<Roll, "success" | "margin"> & Falling;

/** Balancing and climbing end alike: the move is made, or nothing is, or a failure by 5 is a fall. */
export function progress(roll: Progress, verb: string, feet: number): OutcomeSpec<typeof PROGRESS_FIELDS> {
  if (roll.success) return { id: "success", text: `${verb} up to ${feetText(feet)}.`, feet };
  return failsBadly(roll) ? fall(roll) : { id: "failure", text: "Makes no progress, but does not fall." };
}
