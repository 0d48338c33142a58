import * as healing from "../common/heal.ts";
import {
  costlyRetry,
  DM_SETS_TIME,
  days,
  defineSkill,
  passOrFail,
  STANDARD_ACTION,
  task,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = "The DM decides: the sources lack this rule.";

export const { skill, firstAid, longTermCare, treatWound, treatPoison, treatDisease } = defineSkill(
  rules,
  {
    id: "heal",
    ability: "wis",
    modifiers: [{ synergy: "profession:herbalist" }],
    everyTask: healing.HEALERS_KIT,
    gaps: [
      "The sources stop within the rule for disease: they give its DC, but not what a success does.",
      "They lack the rule for retries, and the time to treat poison or disease.",
    ],
  },
  {
    firstAid: healing.firstAid(RETRY),

    longTermCare: healing.longTermCare(
      { light: ["Light activity", 2, 2], complete: ["Complete rest", 3, 2] },
      days(1),
      RETRY,
    ),

    treatWound: task({
      name: "Treat a slowing wound",
      summary: "A DC 15 check, as a standard action, gives back the speed lost to a wound such as a caltrop's.",
      keywords: "caltrop foot speed",
      dc: [15],
      time: STANDARD_ACTION,
      retry: costlyRetry(RETRY),
      outcomes: healing.WOUND_OUTCOMES,
      outcome: healing.woundOutcome,
    }),

    treatPoison: healing.treatPoison(DM_SETS_TIME),

    treatDisease: task({
      name: "Treat disease",
      summary:
        "Your Heal check must reach the disease's save DC. The 3.0 text on what a success does is missing, so the DM decides.",
      keywords: "illness sickness cure",
      inputs: { saveDc: healing.saveDc },
      dc: [{ input: "saveDc" }],
      time: DM_SETS_TIME,
      retry: costlyRetry(RETRY),
      outcomes: { failure: "Treatment fails", success: "Treatment works" },
      outcome: passOrFail("The treatment works, and the DM decides how it helps.", "The treatment fails."),
    }),
  },
);
