import { DISTRACTED, spotterInputs } from "../../common/spot.ts";
import { dmDc, feetText, NO_ACTION, noRetry, optionalNumber, task } from "../../engine/authoring.ts";
import { CANNOT_SEE, SIGHT_TERMS, sightInputs } from "./sight.ts";
import { landscape, SANDSTORM, sightRange } from "./sight-range.ts";

const FEET_PER_POINT = 10;
/** The penalty counts whole steps, so the next square is free. */
const ONE_SQUARE = 5;

export const spotEncounter = task({
  name: "See how far off an encounter begins",
  summary:
    "Meeting the DM's DC spots others as they come within 5 ft, and each point to spare adds 10 ft. The terrain sets a limit, from 2d6 × 10 ft in dense forest to 6d6 × 40 ft on a plain.",
  keywords: 'encounter distance spotting range "how far"',
  example: { dc: 10, landscape: "plains" },
  inputs: {
    landscape,
    dc: dmDc(),
    sightFeet: optionalNumber("The terrain's limit, as rolled", { unit: "ft", max: 5000 }),
    distracted: spotterInputs.distracted,
    ...sightInputs,
  },
  dc: [{ input: "dc", label: "Set by the DM" }],
  bonus: [DISTRACTED, ...SIGHT_TERMS, SANDSTORM],
  blocked: CANNOT_SEE,
  notes: [
    {
      when: ({ inputs }) => inputs.sightFeet === undefined,
      reason: (setup) =>
        `Sight reaches ${sightRange(setup)?.dice} here. Until that is rolled, its highest roll is the limit.`,
      assumes: "the terrain's farthest sight",
    },
  ],
  time: NO_ACTION,
  retry: noRetry("No: once for each encounter."),
  fields: { feet: 0, capped: false },
  outcomes: { failure: "Notices nothing", success: "Spots them" },
  outcome(roll) {
    if (!roll.success) return { id: "failure", text: "Does not notice them coming." };
    const range = sightRange(roll);
    const byCheck = roll.margin * FEET_PER_POINT + ONE_SQUARE;
    const feet = Math.min(byCheck, roll.inputs.sightFeet ?? range?.most ?? Infinity);
    const mayBeLess = roll.inputs.sightFeet === undefined && range && feet > range.least;
    const text = `Spots them at ${feetText(feet)}${mayBeLess ? `, or at ${range.dice} if that is less` : ""}.`;
    return { id: "success", text, feet, capped: feet < byCheck };
  },
});
