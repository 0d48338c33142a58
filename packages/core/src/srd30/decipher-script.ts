import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill } = defineSkill(
  rules,
  {
    id: "decipher-script",
    ability: "int",
    trainedOnly: true,
    exclusiveTo: ["bard", "rogue"],
    lacksText: true,
    gaps: [
      "The 3.0 entry is not among the sources, so the DM sets the DC, the time, the retries and what failure means.",
    ],
  },
  {},
);
