import { failsBadly } from "../../common/helpers/losing-hold.ts";
import { noRetry, type OutcomeSpec, PART_OF_MOVEMENT, type Roll } from "../../engine/authoring.ts";

const fields = { stumbleFeet: "", prone: false, damage: "" };

/** A run or charge down a steep slope, which Balance covers on foot and Ride on a mount. */
export const downhill = {
  keywords: "charge steep slope stairs stumble",
  cite: "3.5 SRD, Terrain",
  dc: [10],
  time: PART_OF_MOVEMENT,
  retry: noRetry("No: one check, on entering the slope."),
  fields,
  outcomes: { fall: "Falls prone", failure: "Stumbles", success: "Keeps going" },
};

export function descent(roll: Pick<Roll, "success" | "margin">, stairs = false): OutcomeSpec<typeof fields> {
  if (roll.success) return { id: "success", text: "Keeps going at full pace." };
  const stumbleFeet = "1d2×5";
  const stumbles = `Stumbles, and stops ${stumbleFeet} ft further on`;
  if (!failsBadly(roll)) return { id: "failure", text: `${stumbles}.`, stumbleFeet };
  const damage = stairs ? "1d6" : "";
  return {
    id: "fall",
    text: `${stumbles}, prone${damage && `, with ${damage} damage`}.`,
    stumbleFeet,
    prone: true,
    damage,
  };
}
