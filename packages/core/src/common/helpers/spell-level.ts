import { number } from "../../engine/authoring.ts";

export const spellLevel = number("Spell level", { max: 9, default: 1 });
