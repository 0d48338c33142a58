import { feetText, flag, number, type OutcomeSpec, type Step } from "../engine/authoring.ts";

export const FALLING_RULES = "3.5 SRD, Falling";
const FEET_PER_DIE = 10;
const MOST_DICE = 20;

export const fallInputs = {
  fallFeet: number("Height of the fall", { unit: "ft", max: 10_000, default: 20 }),
  softGround: flag("Soft ground or mud"),
};

export const FALL_FIELDS = { effectiveFeet: 0, damage: "", nonlethalDamage: "" };

export const d6 = (dice: number): string => (dice > 0 ? `${dice}d6` : "");
export const fallingDice = (feet: number): number => Math.min(MOST_DICE, Math.floor(feet / FEET_PER_DIE + 1e-9));

interface Fall {
  readonly fallFeet: number;
  readonly softGround: boolean;
  readonly deliberate: boolean;
}

/** The damage from a fall, which a successful check shortens by 10 ft. */
export function landing(fall: Fall, success: boolean, cite: string): OutcomeSpec<typeof FALL_FIELDS> {
  const effectiveFeet = Math.max(0, fall.fallFeet - (success ? FEET_PER_DIE : 0));
  const dice = fallingDice(effectiveFeet);
  const nonlethal = Math.min(dice, Number(fall.deliberate) + Number(fall.softGround));
  const [damage, nonlethalDamage] = [d6(dice - nonlethal), d6(nonlethal)];
  const hurt = [damage && `${damage} damage`, nonlethalDamage && `${nonlethalDamage} nonlethal damage`].filter(Boolean);
  const steps = (): Step[] => [
    { label: "Height", value: fall.fallFeet, unit: "ft", cite: FALLING_RULES },
    ...(success ? [{ label: "Good landing", value: effectiveFeet - fall.fallFeet, unit: "ft", cite }] : []),
  ];
  return {
    id: success ? "success" : "failure",
    text: `${success ? "Lands as if from" : "Falls the full"} ${feetText(effectiveFeet)} and takes ${hurt.join(" and ") || "no damage"}.`,
    effectiveFeet,
    damage,
    nonlethalDamage,
    steps,
  };
}
