import { flag, number } from "../engine/authoring.ts";

export const spellLevel = number("Spell level", { max: 9, default: 1 });
export const powerLevel = number("Power level", { min: 1, max: 9, default: 1 });
export const scroll = flag("The item is a scroll");
