import { APPRAISING_AIDS, estimateOf, estimateTask, ONCE_PER_OBJECT } from "../common/appraise.ts";
import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, estimate } = defineSkill(
  rules,
  {
    id: "appraise",
    ability: "int",
    everyTask: APPRAISING_AIDS,
    checkRetry: ONCE_PER_OBJECT,
    gaps: ["The dwarf's bonus comes from a second-hand source, and its wording is unverified."],
  },
  {
    estimate: estimateTask(
      "A common item is DC 12: success comes within 10% of its value, and failure guesses 50% to 150%. A rare item is DC 15 or more: success guesses 70% to 130%, and failure gives no figure. Without training, any failure gives no figure, and a success on a rare item only guesses 50% to 150%.",
      estimateOf("close", "Comes within 10% of the value.", 90, 110),
      estimateOf("fair", "Estimates 70% to 130% of the value: 2d4+5 tenths of it.", 70, 130, "2d4+5"),
      { fair: "Fair estimate", close: "Close estimate" },
      "The DM rolls the percentage in secret.",
    ),
  },
);
