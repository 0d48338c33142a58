import { risky } from "../common/helpers/reluctance.ts";
import * as sensing from "../common/sense-motive.ts";
import { defineSkill, modifier, opposedTask, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, detectLie, hunch, senseEnchantment } = defineSkill(
  rules,
  {
    id: "sense-motive",
    ability: "wis",
    inAGroup: "anyone-notices",
    checkRetry: sensing.ONE_TRY,
    gaps: ["Bluff's table of circumstances is missing, so the DM sets the modifier for doubt or risk."],
  },
  {
    detectLie: opposedTask({
      ...sensing.DETECT_LIE,
      inputs: {
        believability: modifier("Doubt or risk", { hint: "Added to this roll: +10 for a risky demand." }),
        risky,
      },
      bonus: [{ input: "believability", cite: "3.0 SRD, Bluff" }],
    }),
    hunch: sensing.hunch,
    senseEnchantment: task({
      ...sensing.SENSE_ENCHANTMENT,
      summary: "After a minute or more with someone, a DC 25 check tells you whether an enchantment is swaying them.",
      dc: [25],
    }),
  },
);
