import * as escaping from "../common/escape-artist.ts";
import { defineSkill, opposedTask, passOrFail, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, escapeRopes, escapeRestraint, escapeGrapple, squeeze } = defineSkill(
  rules,
  {
    id: "escape-artist",
    ability: "dex",
    armorPenalty: 1,
    gaps: ["The sources stop in the entry's last paragraph, and say nothing of escaping a pin."],
  },
  {
    escapeRopes: escaping.escapeRopes(rules.source),
    escapeRestraint: escaping.escapeRestraint,
    escapeGrapple: opposedTask({
      ...escaping.grappling,
      summary:
        "As a standard action, your Escape Artist check is set against the foe's grapple check. Win, and you are free.",
      notes: [{ reason: "Read as an opposed check, so a tie goes to the higher modifier.", explainsTarget: true }],
      outcomes: { failure: "Stays grappled", success: "Gets free" },
      outcome: passOrFail("Slips out of the grapple.", "Stays grappled."),
    }),
    squeeze: task(escaping.squeezing),
  },
);
