import type { Rule, Standing } from "../../engine/authoring.ts";

/** The note for a contest whose entry says that the actor must beat the target. */
export const TIE_GOES_TO_TARGET: Pick<Rule, "reason" | "explainsTarget"> & {
  readonly when: (standing: Standing) => boolean;
} = {
  // Where players roll all the dice, meeting the DC wins instead.
  when: ({ rules }) => !rules.playersRoll,
  reason: "The result must be higher than the target's, so a tie goes to the target.",
  explainsTarget: true,
};
