import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill } = defineSkill(
  rules,
  {
    id: "intimidate",
    ability: "cha",
    modifiers: [{ synergy: "bluff" }],
    lacksText: true,
    gaps: [
      "The entry is missing. Only its ability, its untrained use and its synergy are known, so the DM sets the DC.",
    ],
  },
  {},
);
