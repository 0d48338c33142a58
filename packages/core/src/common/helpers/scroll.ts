import { flag } from "../../engine/authoring.ts";

/** Spellcraft and Use Magic Device help each other only with scrolls. */
export const scroll = flag("The item is a scroll");
