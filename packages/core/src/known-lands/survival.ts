import { costlyRetry, DM_SETS_TIME, task } from "../engine/authoring.ts";
import type { SkillPatch } from "../layers/layer.ts";

export const patch: SkillPatch = {
  newTasks: {
    "avoid-encounters": {
      ...task({
        name: "Avoid wilderness encounters",
        summary:
          "A DC 15 check steers you clear of wild creatures and their hunting grounds. The DM adjusts the DC for the situation, and decides what your margin brings.",
        keywords: "evade wandering monsters travel",
        dc: [15],
        notes: [
          {
            when: ({ rows }) => !rows.situationalModifier,
            reason:
              "The campaign's own lists of modifiers and results are lost, so both come from the DM or a house-rules file.",
          },
        ],
        time: DM_SETS_TIME,
        retry: costlyRetry("The campaign does not say, and failure risks an encounter."),
        fields: { margin: 0 },
        outcomes: { failure: "Risks encounters", success: "Avoids encounters" },
        outcome: ({ success, margin }) =>
          success
            ? { id: "success", text: `Avoids encounters, by a margin of ${margin}.`, margin }
            : { id: "failure", text: `Fails to avoid encounters, by a margin of ${-margin}.`, margin },
      }),
      main: ["situationalModifier"],
    },
  },
};
