import { needsTools } from "../common/helpers/thieves-tools.ts";
import { openLock } from "../common/open-lock.ts";
import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, open } = defineSkill(
  rules,
  {
    id: "open-lock",
    ability: "dex",
    trainedOnly: true,
    modifiers: [{ feat: "nimble-fingers", value: 2 }],
    everyTask: {
      ...needsTools("3.5 SRD, Thieves' Tools"),
      notes: [
        {
          when: ({ trained }) => !trained,
          reason: "Someone who cannot pick a lock may still force it.",
          inPrint: true,
        },
      ],
    },
  },
  { open: openLock },
);
