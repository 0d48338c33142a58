import { number } from "../../engine/authoring.ts";

export const spellLevel = number("Spell level", { keywords: "level", max: 9, default: 1 });
