import { choice, flag, number, numeral } from "../engine/authoring.ts";

export const priceGp = number("Price", { unit: "gp", min: 0.01, max: 1_000_000, default: 50, mustAsk: true });
export const itemDc = number("DC", { min: 1, max: 200, default: 15 });

export const gpText = (gp: number): string => `${numeral(gp)} gp`;

export const rawMaterialsGp = (price: number): number => price / 3;

/** Tools and a dwarf's knack, for the `everyTask` of Craft. */
export const workshop = (masterwork: string) =>
  ({
    inputs: {
      tools: choice(
        "Tools",
        {
          standard: "The usual tools",
          improvised: ["Improvised tools", -2],
          masterwork: [masterwork, 2],
        },
        { personal: true, upToCharacter: true },
      ),
      stoneOrMetal: flag("Stone or metal work"),
    },
    bonus: [
      { input: "tools", type: "circumstance" },
      { race: "dwarf", input: "stoneOrMetal", value: 2 },
    ],
  }) as const;

export const ALCHEMICAL_ITEMS = {
  acid: ["Acid", 15],
  "alchemists-fire": ["Alchemist's fire", 20],
  smokestick: ["Smokestick", 20],
  tindertwig: ["Tindertwig", 20],
  antitoxin: ["Antitoxin", 25],
  sunrod: ["Sunrod", 25],
  "tanglefoot-bag": ["Tanglefoot bag", 25],
  thunderstone: ["Thunderstone", 25],
} as const;
