import { type Rules, withClasses } from "../engine/rules.ts";
import { ARMOR, SHIELDS } from "./helpers/armor-tables.ts";
import { CLASS_TRAITS } from "./helpers/class-traits.ts";

type Traveller = Parameters<NonNullable<Rules["classSpeed"]>>[0];

export function barbarianSpeed({ level, armor, load }: Traveller): number {
  return level("barbarian") > 0 && armor?.category !== "heavy" && ["light", "medium"].includes(load.category) ? 10 : 0;
}

export function monkSpeed({ armor, shield, load }: Traveller, monkLevel: number): number {
  return armor || shield || load.category !== "light" ? 0 : Math.min(60, Math.floor(monkLevel / 3) * 10);
}

/** The tables on which the two editions agree. */
export const SHARED_TABLES = {
  races: {
    human: { size: "medium", speed: 30 },
    dwarf: { size: "medium", speed: 20 },
    elf: { size: "medium", speed: 30 },
    gnome: { size: "small", speed: 20 },
    "half-elf": { size: "medium", speed: 30 },
    "half-orc": { size: "medium", speed: 30 },
    halfling: { size: "small", speed: 20 },
  },
  ...withClasses(CLASS_TRAITS),
  armor: ARMOR,
  shields: SHIELDS,
} satisfies Partial<Rules>;
