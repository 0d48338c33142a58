import { APPRAISING_AIDS, estimateOf, estimateTask, ONCE_PER_OBJECT } from "../common/appraise.ts";
import { defineSkill, flag } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const EXACT = estimateOf("exact", "Names the true value.", 100, 100);

export const { skill, estimate } = defineSkill(
  rules,
  {
    id: "appraise",
    ability: "int",
    modifiers: [
      { feat: "diligent", value: 2 },
      { familiar: "raven", value: 3 },
    ],
    everyTask: {
      inputs: {
        ...APPRAISING_AIDS.inputs,
        ownCraft: flag("Made by the appraiser's own craft", { hint: "Only one in which the appraiser has 5 ranks." }),
      },
      bonus: [...APPRAISING_AIDS.bonus, { synergy: "craft", input: "ownCraft" }],
    },
    checkRetry: ONCE_PER_OBJECT,
  },
  {
    estimate: estimateTask(
      "A common item is DC 12, and a rare one DC 15 or more. Success names the value, while failure guesses 50% to 150% for a common item and gives no figure for a rare one. Without training, any failure gives no figure, and a success on a rare item only guesses 50% to 150%.",
      EXACT,
      EXACT,
      { exact: "True value" },
      "A success on a common item is taken to give the true value.",
    ),
  },
);
