import { leapingFar, MOUNT_JUMPS_NO_WORSE, mountJumpBonus } from "../../common/helpers/ride-leaping.ts";
import { isHigh } from "../../common/jump.ts";
import { feetText, task } from "../../engine/authoring.ts";
import { DISTANCE_DC, distanceAtDc, distanceInputs, feetJumped, hasDistance } from "./jump-distance.ts";

export const mountsLeap = task({
  ...leapingFar,
  summary:
    "The mount jumps on your Ride bonus or its own Jump bonus, whichever is lower. At a run it covers 1 ft for each point of the result, or rises 1 ft for every 4. Staying on is a separate check.",
  example: { distanceFeet: 15 },
  inputs: { ...distanceInputs, mountJumpBonus: { ...mountJumpBonus, hint: "With its modifier for speed." } },
  dc: DISTANCE_DC,
  inputsAtDc: distanceAtDc,
  notes: [MOUNT_JUMPS_NO_WORSE],
  fields: { feet: 0 },
  outcome(roll) {
    const feet = feetJumped(roll);
    const jumps = `Jumps ${feetText(feet)}${isHigh(roll) ? " high" : ""}`;
    if (!hasDistance(roll)) return { id: "jump", text: `${jumps}.`, feet };
    return roll.success
      ? { id: "clear", text: `${jumps} and clears it.`, feet }
      : { id: "short", text: `${jumps} and falls short.`, feet };
  },
});
