import { ALPHABETS } from "../common/speak-language.ts";
import { defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill } = defineSkill(
  rules,
  {
    id: "speak-language",
    trainedOnly: true,
    references: [{ name: "Languages", columns: ["Language", "Alphabet"], rows: Object.entries(ALPHABETS) }],
    gaps: ["The entry does not say what a rank buys, which languages a character starts with, or who can read."],
  },
  {},
);
