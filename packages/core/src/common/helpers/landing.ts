import type { Character } from "../../engine/actor.ts";
import { flag, givenFeetText, number, type OutcomeSpec, type Outcomes, type Roll } from "../../engine/authoring.ts";
import { d6, FALLING_RULES, FEET_PER_DIE, fallingDice } from "./falling.ts";

export const fallInputs = {
  fallFeet: number("Height of the fall", { keywords: "drop, high, cliff", unit: "ft", max: 10_000, default: 20 }),
  softGround: flag("Soft ground or mud"),
};

export const FALL_FIELDS = { effectiveFeet: 0, damage: "", nonlethalDamage: "" };

export const LANDING_OUTCOMES: Outcomes = { failure: "Falls the full height", success: "Softens the fall" };

interface Fall {
  readonly fallFeet: number;
  readonly softGround: boolean;
  /** A jump always is. */
  readonly deliberate?: boolean;
  /** Offered only where the edition has a monk's slow fall. */
  readonly nearWall?: boolean;
}

/** How much shorter a wall makes a monk's fall: 20 ft at level 4, 10 ft more every 2 levels, and all of it at 20. */
export function slowFallFeet({ level }: Character): number {
  if (level("monk") >= 20) return Infinity;
  return level("monk") < 4 ? 0 : Math.floor(level("monk") / 2) * 10;
}

/** The damage from a fall, which a successful check shortens by 10 ft. */
export function landing(
  {
    inputs,
    success,
    steps,
    character,
    rules,
  }: Pick<Roll, "success" | "steps" | "character" | "rules"> & { readonly inputs: Fall },
  cite: string,
): OutcomeSpec<typeof FALL_FIELDS> {
  const { fallFeet, softGround, deliberate = true } = inputs;
  const slowedFeet = inputs.nearWall ? Math.max(0, fallFeet - slowFallFeet(character)) : fallFeet;
  const effectiveFeet = Math.max(0, slowedFeet - (success ? FEET_PER_DIE : 0));
  const dice = fallingDice(effectiveFeet);
  const nonlethal = Math.min(dice, Number(deliberate) + Number(softGround));
  const damage = d6(dice - nonlethal);
  const nonlethalDamage = d6(nonlethal);
  const hurt = [damage && `${damage} damage`, nonlethalDamage && `${nonlethalDamage} ${rules.nonlethal} damage`].filter(
    Boolean,
  );
  steps?.push({ label: "Height", value: fallFeet, unit: "ft", cite: FALLING_RULES });
  if (slowedFeet < fallFeet)
    steps?.push({ label: "Slow fall", value: slowedFeet - fallFeet, unit: "ft", cite: "3.5 SRD, Monk" });
  if (success) steps?.push({ label: "Good landing", value: effectiveFeet - slowedFeet, unit: "ft", cite });
  return {
    id: success ? "success" : "failure",
    text: `${success || slowedFeet < fallFeet ? "Lands as if from" : "Falls the full"} ${givenFeetText(effectiveFeet)} and takes ${hurt.join(" and ") || "no damage"}.`,
    effectiveFeet,
    damage,
    nonlethalDamage,
  };
}
