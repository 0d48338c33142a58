import { passOrFail } from "../engine/authoring.ts";
import type { SkillPatch } from "../layers/layer.ts";
import { attitudeModifier, LOST_LISTS } from "./helpers/attitude.ts";

const believed = passOrFail("Is believed.", "Is not believed.");

export const patch: SkillPatch = {
  tasks: {
    "bluff.lie": {
      summary:
        "To make someone believe what you think is false, make a Bluff check. The DC is 10 plus their Sense Motive bonus, and the DM adjusts it for their attitude and the situation.",
      inputs: { attitudeModifier, believability: null, risky: null },
      main: ["opponentBonus", "attitudeModifier", "situationalModifier"],
      opponent: { "attitude-modifier": { input: "attitudeModifier" } },
      notes: [LOST_LISTS],
      outcomes: { failure: "Not believed", success: "Believed" },
      outcome: (roll) => ({ ...believed(roll), seenThrough: !roll.success }),
    },
  },
};
