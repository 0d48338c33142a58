import { modifier, type Rule } from "../../engine/authoring.ts";

export const attitudeModifier = modifier("Attitude modifier", {
  hint: "A positive number makes the target harder to convince.",
});

export const LOST_LISTS: Rule = {
  when: ({ rows }) => !rows.attitudeModifier && !rows.situationalModifier,
  reason:
    "The campaign's own lists of attitude and situational modifiers are lost, so both come from the DM or a house-rules file.",
};
