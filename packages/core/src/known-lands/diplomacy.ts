import { costlyRetry, DM_SETS_TIME, opposedTask, passOrFail } from "../engine/authoring.ts";
import type { SkillPatch } from "../layers/layer.ts";
import { attitudeModifier, LOST_LISTS } from "./helpers/attitude.ts";

export const patch: SkillPatch = {
  newTasks: {
    convince: opposedTask({
      name: "Convince someone of the truth",
      summary:
        "To convince someone of what you believe is true, make a Diplomacy check. The DC is 10 plus their own Diplomacy bonus, and the DM adjusts it for their attitude and the situation.",
      keywords: "persuade argue honest",
      inputs: { attitudeModifier },
      opposed: { who: "Target", skill: "diplomacy", terms: [{ input: "attitudeModifier" }] },
      time: DM_SETS_TIME,
      retry: costlyRetry("The campaign does not say, and the book's Diplomacy seldom allows it."),
      outcomes: { failure: "Does not convince", success: "Convinces" },
      outcome: passOrFail("Convinces the target.", "Does not convince the target."),
    }),
  },
  tasks: {
    "diplomacy.convince": { main: ["opponentBonus", "attitudeModifier", "situationalModifier"], notes: [LOST_LISTS] },
  },
};
