import { ALCHEMICAL_ITEMS, itemDc, priceGp } from "../../common/craft.ts";
import { choice, number, type TermSpec } from "../../engine/authoring.ts";

const item = choice("Item", {
  custom: "Any item or trap, by its DC",
  "very-simple": ["Very simple: a wooden spoon", 5],
  typical: ["Typical: an iron pot", 10],
  "high-quality": ["High quality: a bell", 15],
  complex: ["Complex or superior: a lock", 20],
  armor: ["Armor or shield", 10],
  bow: ["Longbow or shortbow", 12],
  "composite-bow": ["Composite bow", 15],
  crossbow: ["Crossbow", 15],
  "simple-weapon": ["Simple melee or thrown weapon", 12],
  "martial-weapon": ["Martial melee or thrown weapon", 15, "sword, longsword, axe"],
  "exotic-weapon": ["Exotic melee or thrown weapon", 18],
  ...ALCHEMICAL_ITEMS,
  "masterwork-weapon": ["Masterwork part of a weapon", 20, "masterwork sword, masterwork longsword, masterwork axe"],
  "masterwork-double-weapon": ["Masterwork part of a double weapon", 20],
  "masterwork-ammunition": ["Masterwork part of one piece of ammunition", 20],
  "masterwork-armor": ["Masterwork part of armor or a shield", 20],
  "masterwork-tool": ["Masterwork part of a tool", 20],
});
type Item = typeof item.default;

/** In gp, where the book fixes one price for the whole row. */
export const LISTED_PRICES: Partial<Record<Item, number>> = {
  acid: 10,
  "alchemists-fire": 20,
  smokestick: 20,
  tindertwig: 1,
  antitoxin: 50,
  sunrod: 2,
  "tanglefoot-bag": 50,
  thunderstone: 30,
  "masterwork-weapon": 300,
  "masterwork-double-weapon": 600,
  "masterwork-ammunition": 6,
  "masterwork-armor": 150,
};

const TRADE_BY_ITEM: Partial<Record<Item, string>> = {
  armor: "armorsmithing",
  bow: "bowmaking",
  "composite-bow": "bowmaking",
  crossbow: "weaponsmithing",
  "simple-weapon": "weaponsmithing",
  "martial-weapon": "weaponsmithing",
  "exotic-weapon": "weaponsmithing",
  "masterwork-armor": "armorsmithing",
};

/** The specialty that makes an item, where only one does. */
export const tradeFor = (id: Item): string | undefined => (id in ALCHEMICAL_ITEMS ? "alchemy" : TRADE_BY_ITEM[id]);

export const itemInputs = {
  item,
  dc: { ...itemDc, onlyIf: { item: ["custom"] } },
  priceGp: { ...priceGp, onlyIf: { item: item.rows.map(({ id }) => id).filter((id) => !LISTED_PRICES[id]) } },
  armorBonus: number("Its AC bonus", { max: 20, default: 4, onlyIf: { item: ["armor"] } }),
  strengthRating: number("Strength rating", { max: 20, onlyIf: { item: ["composite-bow"] } }),
};

export const ITEM_DC: readonly TermSpec<typeof itemInputs>[] = [
  { input: "dc", label: "Set by the DM" },
  { input: "item" },
  { input: "armorBonus" },
  { input: "strengthRating", value: 2 },
];
