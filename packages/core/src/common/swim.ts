import {
  choice,
  costlyRetry,
  FULL_ROUND,
  feetText,
  flag,
  hours,
  MOVE_ACTION,
  noRetry,
  number,
  type OutcomeSpec,
  type Outcomes,
  type Roll,
  type Setup,
  type Time,
} from "../engine/authoring.ts";
import type { Mishap } from "../engine/skill.ts";

export const swimInputs = {
  water: choice("Water", { calm: ["Calm water", 10], rough: ["Rough water", 15], stormy: ["Stormy water", 20] }),
  fullRound: flag("For a full round"),
};
type Swim = typeof swimInputs;

export const roundsUnderwater = number("Rounds underwater", {
  unit: "rounds",
  max: 1000,
  hint: "Completed rounds in a row.",
});

export const SWIM_FIELDS = { feet: 0, underwater: false };
const SWIM_OUTCOMES: Outcomes = { underwater: "Goes under", failure: "No progress", success: "Swims" };

export const GOING_UNDER: Mishap = { id: "underwater", label: "Goes under", text: "Fails, and goes under.", by: 5 };

export const SWIM_RETRY = costlyRetry("Each round, but failing by 5 or more means going under.");

export const swimming = {
  name: "Swim",
  keywords: "water river sea drown underwater",
  reads: ["speed"],
  dc: [{ input: "water" }],
  inPrint: { time: "A move action at a quarter of your speed, or a full-round action at half" },
  time: ({ inputs }: Setup<Swim>): Time => (inputs.fullRound ? FULL_ROUND : MOVE_ACTION),
  retry: SWIM_RETRY,
  long: { kind: "ground", mishap: "underwater", fullRoundInput: "fullRound" } as const,
  fields: SWIM_FIELDS,
  outcomes: SWIM_OUTCOMES,
} as const;

/** `sinks` says what going under means in the edition. `moveFeet` is how far one move action goes. */
export function swum(
  { success, margin, inputs, character }: Roll<Swim>,
  sinks: string,
  moveFeet = character.speed / 4,
): OutcomeSpec<typeof SWIM_FIELDS> {
  const feet = moveFeet * (inputs.fullRound ? 2 : 1);
  if (success) return { id: "success", text: `Swims up to ${feetText(feet)}.`, feet };
  return margin > -5
    ? { id: "failure", text: "Makes no progress." }
    : { id: "underwater", text: sinks, underwater: true };
}

/** The hourly check. `kind` is the edition's word for damage that does not kill. */
export const resistingFatigue = (kind: string) => ({
  name: "Swim for an hour without tiring",
  summary: `Each hour of swimming calls for a DC 20 check. If you fail, you take 1d6 ${kind} damage.`,
  keywords: "fatigue endurance long distance",
  dc: [20],
  bonus: [{ feat: "endurance", value: 4 }],
  time: hours(1),
  retry: noRetry("No: once for each hour."),
  fields: { nonlethalDamage: "" },
  outcomes: { failure: "Tires", success: "Swims on" },
  outcome: ({ success }: Pick<Roll, "success">): OutcomeSpec<{ nonlethalDamage: string }> =>
    success
      ? { id: "success", text: "Swims on, untired." }
      : { id: "failure", text: `Tires, and takes 1d6 ${kind} damage.`, nonlethalDamage: "1d6" },
});
