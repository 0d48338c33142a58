import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill } = defineSkill(
  rules,
  {
    id: "gather-information",
    ability: "cha",
    lacksText: true,
    gaps: ["The entry is missing. Only its ability and its untrained use are known, so the DM sets the DC."],
  },
  {},
);
