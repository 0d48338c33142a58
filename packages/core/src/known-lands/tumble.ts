import {
  earlierFoes,
  ONCE_PER_FOE,
  PAST_OUTCOMES,
  pastOneFoe,
  THROUGH_OUTCOMES,
  throughOneFoe,
} from "../common/tumble.ts";
import type { SkillPatch, TaskPatch } from "../layers/layer.ts";
import { FOES_REFLEX, REFLEX_DC, REFLEX_NOTES, reflexInputs } from "./helpers/reflex-score.ts";

const EARLIER_FOES = { "earlier-foes": { input: "earlierFoes", value: 2 } };

const ONE_FOE: TaskPatch = {
  inputs: { ...reflexInputs, earlierFoes },
  main: ["reflexScore", "reflexBonus", "earlierFoes"],
  reads: ["speed"],
  otherSide: FOES_REFLEX,
  notes: REFLEX_NOTES,
  retry: ONCE_PER_FOE,
};

export const patch: SkillPatch = {
  tasks: {
    "tumble.past": {
      ...ONE_FOE,
      name: "Tumble past a foe",
      summary:
        "To tumble past at half speed without drawing an attack of opportunity, your check must reach the foe's Reflex Save Score. Check for each foe, with 2 more on the DC for each one before. If you fail you still pass, but that foe can attack.",
      dcName: "the foe's Reflex Save Score",
      dc: { ...REFLEX_DC, ...EARLIER_FOES },
      outcomes: PAST_OUTCOMES,
      outcome: pastOneFoe,
    },
    "tumble.through": {
      ...ONE_FOE,
      name: "Tumble through a foe",
      summary:
        "To tumble through a foe's space at half speed, your check must reach its Reflex Save Score plus 10. Check for each foe, with 2 more on the DC for each one before. If you fail you stop short, and that foe can attack.",
      dcName: "going through, from the foe's Reflex Save Score",
      dc: { ...REFLEX_DC, through: { label: "Through the foe's space", value: 10 }, ...EARLIER_FOES },
      outcomes: THROUGH_OUTCOMES,
      outcome: throughOneFoe,
    },
  },
};
