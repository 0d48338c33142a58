// The spells, items and class features that a character might seek out, and what it takes to have each.
import type { Character } from "../../engine/actor.ts";
import type { Checks } from "../../engine/influence.ts";
import { ROUNDS_IN } from "../../engine/time.ts";

/** Where the levels, prices and durations come from. Those of 3.0 are not at hand. */
export const BOON_SOURCE = "3.5 SRD";

export interface Boon {
  /** Where the catalogue names the condition, and not the spell that gives it. */
  readonly name?: string;
  /** For a wizard or a cleric, where either has it. */
  readonly spellLevel?: number;
  /** An item that comes in several strengths costs this times the square of its bonus. */
  readonly priceGp?: number;
  /** How long it lasts from the least of casters. An item that is always at work has no limit. */
  readonly rounds?: number;
  /** These classes have it, from these levels. No one else can, unless it is `bestowed`. */
  readonly ownFrom?: Readonly<Record<string, number>>;
  readonly bestowed?: boolean;
  /** Where it is worn. Each place holds one item, but for rings. */
  readonly place?: string;
  readonly needs?: "armor" | "humanoid";
  readonly notFor?: readonly Checks[];
  /** The conditions that keep it from working. */
  readonly notWhile?: readonly string[];
  /** Who gives it, where it is neither a spell nor an item. */
  readonly from?: string;
  /** What else must be so, that no actor says. */
  readonly proviso?: string;
  /** The condition that its end brings on. */
  readonly leaves?: (character: Character) => string | undefined;
}

export const itemsThatFit = (place: string): number => (place === "ring" ? 2 : 1);

const { minutes: MINUTE, hours: HOUR } = ROUNDS_IN;

const spell = (spellLevel: number, roundsPerLevel: number, rest?: Boon): Boon => ({
  spellLevel,
  rounds: roundsPerLevel * Math.max(1, 2 * spellLevel - 1),
  ...rest,
});

const worn = (priceGp: number, place?: string): Boon => ({ priceGp, place });
const usedFor = (rounds: number, priceGp: number, place?: string): Boon => ({ priceGp, rounds, place });

/** Armor has one grade of a property at a time. */
const armorGrades = (id: string): Record<string, Boon> => ({
  [id]: { ...worn(3750, id), needs: "armor" },
  [`improved-${id}`]: { ...worn(15_000, id), needs: "armor" },
  [`greater-${id}`]: { ...worn(33_750, id), needs: "armor" },
});

const TIRELESS_RAGE_LEVEL = 17;

function fatigueAfterRage({ level, influences }: Character): string | undefined {
  if (level("barbarian") >= TIRELESS_RAGE_LEVEL) return undefined;
  return influences.some(({ entry }) => entry.id === "fatigued") ? "exhausted" : "fatigued";
}

/** An attack ends all but the greater kind of invisibility. */
const UNTIL_AN_ATTACK: Boon = { notFor: ["hide.snipe"] };

const each = (ids: string, boon: Boon): Record<string, Boon> =>
  Object.fromEntries(ids.split(" ").map((id) => [id, boon]));

/** By the catalogue's ids. What is meant for a foe or an animal is left out, and so is a whole suit of armor. */
export const BOONS: Readonly<Record<string, Boon>> = {
  rage: { rounds: 5, ownFrom: { barbarian: 1 }, leaves: fatigueAfterRage },
  "inspire-competence": {
    rounds: 2 * MINUTE,
    from: "an allied bard",
    notFor: ["hide", "move-silently", "listen"],
    notWhile: ["blinded", "deafened"],
  },

  guidance: spell(0, MINUTE),
  ...each("animate-rope grease", spell(1, 1)),
  ...each("change-self disguise-self", spell(1, 10 * MINUTE, { ownFrom: { bard: 2, sorcerer: 1, wizard: 1 } })),
  ...each("enlarge-person reduce-person", spell(1, MINUTE, { needs: "humanoid" })),
  "expeditious-retreat": spell(1, MINUTE, { ownFrom: { bard: 2, sorcerer: 1, wizard: 1 } }),
  jump: spell(1, MINUTE, { ownFrom: { druid: 1, sorcerer: 1, wizard: 1 }, bestowed: true }),
  longstrider: spell(1, HOUR, { ownFrom: { druid: 1, ranger: 4 } }),
  ...each(
    "bears-endurance bulls-strength cats-grace eagles-splendor endurance foxs-cunning owls-wisdom",
    spell(2, MINUTE),
  ),
  "find-traps": spell(2, MINUTE, { ownFrom: { cleric: 3 } }),
  invisible: spell(2, MINUTE, { name: "Invisibility", ...UNTIL_AN_ATTACK }),
  "spider-climb": spell(2, 10 * MINUTE),
  glibness: spell(3, 10 * MINUTE, { ownFrom: { bard: 7 } }),
  "good-hope": spell(3, MINUTE),
  ...each("haste prayer rage-spell", spell(3, 1)),
  heroism: spell(3, 10 * MINUTE),
  "divine-power": spell(4, 1, { ownFrom: { cleric: 7 } }),
  "freedom-of-movement": spell(4, 10 * MINUTE),
  "righteous-might": spell(5, 1, { ownFrom: { cleric: 9 } }),
  seeming: { spellLevel: 5, rounds: 12 * HOUR },
  "greater-heroism": spell(6, MINUTE),
  transformation: spell(6, 1, { ownFrom: { sorcerer: 12, wizard: 11 } }),
  veil: spell(6, HOUR),
  "iron-body": spell(8, MINUTE, { ownFrom: { sorcerer: 16, wizard: 15 } }),
  "moment-of-prescience": spell(8, HOUR, { ownFrom: { sorcerer: 16, wizard: 15 } }),

  ...armorGrades("shadow"),
  ...armorGrades("silent-moves"),
  ...armorGrades("slick"),
  ...each("ring-of-climbing ring-of-jumping ring-of-swimming", worn(2500, "ring")),
  ...each("ring-of-improved-climbing ring-of-improved-jumping ring-of-improved-swimming", worn(10_000, "ring")),
  "ring-of-chameleon-power": worn(12_700, "ring"),
  "ring-of-freedom-of-movement": worn(40_000, "ring"),
  "ring-of-invisibility": { ...worn(20_000, "ring"), ...UNTIL_AN_ATTACK },
  "rod-of-splendor": worn(25_000),

  ...each("amulet-of-health periapt-of-wisdom", worn(1000, "neck")),
  "belt-of-giant-strength": worn(1000, "waist"),
  "boots-of-elvenkind": worn(2500, "feet"),
  "boots-of-speed": usedFor(10, 12_000, "feet"),
  "boots-of-striding-and-springing": worn(5500, "feet"),
  "candle-of-invocation": { ...usedFor(4 * HOUR, 8400), proviso: "of their alignment, and lit within 30 ft" },
  "circlet-of-persuasion": worn(4500, "head"),
  "cloak-of-arachnida": worn(14_000, "shoulders"),
  "cloak-of-charisma": worn(1000, "shoulders"),
  "cloak-of-elvenkind": worn(2500, "shoulders"),
  "cloak-of-the-bat": worn(26_000, "shoulders"),
  "dust-of-disappearance": usedFor(2, 3500),
  "dust-of-illusion": usedFor(2 * HOUR, 1200),
  ...each("elixir-of-hiding elixir-of-sneaking elixir-of-swimming elixir-of-vision", usedFor(HOUR, 250)),
  "eyes-of-the-eagle": worn(2500, "eyes"),
  "gauntlets-of-ogre-power": worn(4000, "hands"),
  "gloves-of-dexterity": worn(1000, "hands"),
  "gloves-of-swimming-and-climbing": worn(6250, "hands"),
  "goggles-of-minute-seeing": worn(1250, "eyes"),
  "hat-of-disguise": worn(1800, "head"),
  "headband-of-intellect": worn(1000, "head"),
  "helm-of-comprehend-languages-and-read-magic": worn(5200, "head"),
  ...each(
    "deep-red-ioun-stone incandescent-blue-ioun-stone pale-blue-ioun-stone pink-ioun-stone pink-and-green-ioun-stone scarlet-and-blue-ioun-stone",
    worn(8000),
  ),
  "dark-blue-ioun-stone": worn(10_000),
  "pale-green-ioun-stone": worn(30_000),
  "lens-of-detection": worn(3500),
  "pearl-of-the-sirines": worn(15_300),
  "robe-of-blending": worn(30_000, "body"),
  "robe-of-eyes": worn(120_000, "body"),
  "salve-of-slipperiness": usedFor(8 * HOUR, 1000),
  "slippers-of-spider-climbing": usedFor(10 * MINUTE, 4800, "feet"),
  "stone-of-good-luck": worn(20_000),
  "vest-of-escape": worn(5200, "torso"),
};
