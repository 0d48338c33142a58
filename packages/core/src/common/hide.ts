import { costlyRetry, PART_OF_MOVEMENT, passOrFail, SIZES, type TermSpec } from "../engine/authoring.ts";
import { AT_A_RUN } from "./helpers/pace.ts";

export const SIZE_MODIFIER: TermSpec = {
  id: "size",
  label: "Size",
  type: "size",
  reads: "size",
  formula: "+4 for each size below Medium, −4 for each above",
  value: ({ character }) => 4 * (SIZES.indexOf("medium") - SIZES.indexOf(character.size)),
};

export const hiding = {
  name: "Hide from an observer",
  keywords: "stealth sneak conceal ambush guard",
  main: ["pace", "distanceFeet"],
  involves: AT_A_RUN,
  otherSide: { answeredBy: "spot.see-hider" },
  time: PART_OF_MOVEMENT,
  retry: costlyRetry("With each new move, but an observer who saw the hider knows where to look."),
  outcomes: { failure: "Seen", success: "Unseen" },
  outcome: passOrFail("Goes unseen.", "Is seen."),
} as const;
