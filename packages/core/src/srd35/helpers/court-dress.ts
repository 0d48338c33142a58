import { flag, type TermSpec } from "../../engine/authoring.ts";

/** For a Charisma-based check that influences someone. */
export const underdressed = flag("In street dress before nobles", { upToCharacter: "In a courtier's outfit" });

export const UNDERDRESSED: TermSpec<{ underdressed: typeof underdressed }> = {
  input: "underdressed",
  value: -2,
  cite: "3.5 SRD, Equipment",
};
