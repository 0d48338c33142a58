import { number } from "../../engine/authoring.ts";

export const spellLevel = number("Spell level", {
  keywords: "level",
  named: { cantrip: 0, orison: 0 },
  max: 9,
  default: 1,
});
