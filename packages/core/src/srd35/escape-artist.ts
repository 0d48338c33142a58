import { isAffectedBy } from "../character/influences.ts";
import * as escaping from "../common/escape-artist.ts";
import { defineSkill, flag, opposedTask, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, escapeRopes, escapeRestraint, escapeGrapple, squeeze } = defineSkill(
  rules,
  { id: "escape-artist", ability: "dex", armorPenalty: 1, modifiers: [{ feat: "agile", value: 2 }] },
  {
    escapeRopes: escaping.escapeRopes(rules.source),
    escapeRestraint: escaping.escapeRestraint,

    escapeGrapple: opposedTask({
      ...escaping.grappling,
      summary:
        "As a standard action, your Escape Artist check is set against the foe's grapple check. Win, and you are free. If you were pinned, you slip the pin but are still grappling.",
      inputs: { pinned: flag("Pinned", { onFor: (character) => isAffectedBy(character, "pinned") }) },
      notes: [{ reason: "Against several grapplers, the one result must beat each of theirs." }],
      fields: { free: false },
      outcomes: { failure: "Stays held", unpinned: "Slips the pin", success: "Gets free" },
      outcome({ success, inputs: { pinned } }) {
        if (!success) return { id: "failure", text: `Stays ${pinned ? "pinned" : "grappled"}.` };
        return pinned
          ? { id: "unpinned", text: "Slips the pin, but is still grappling." }
          : { id: "success", text: "Slips out of the grapple, into a space beside the foe.", free: true };
      },
    }),

    squeeze: task({
      ...escaping.squeezing,
      summary:
        "A DC 30 check gets you through a gap that is too narrow for your shoulders, so long as your head fits. It takes at least 1 minute, and a long passage may call for several checks.",
      inputs: { headFits: flag("The head fits", { default: true }), ...escaping.squeezing.inputs },
      blocked: [{ when: ({ inputs }) => !inputs.headFits, reason: "No one can pass where their head does not fit." }],
      notes: [
        { reason: "For a space too narrow for the shoulders. A long one may take several checks." },
        { reason: "While squeezing: no attacks, −4 to AC, and no Dexterity bonus to AC." },
      ],
    }),
  },
);
