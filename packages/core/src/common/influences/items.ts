import type { Ability } from "../../engine/actor.ts";
import { type Catalogue, catalogueOf, type InfluenceSpec } from "../../engine/influence.ts";
import { FREEDOM_OF_MOVEMENT, HASTE, SPIDER_CLIMB } from "./spells.ts";
import {
  attacksSavesAndSkills,
  competence,
  enhances,
  everyCheck,
  everyRoll,
  INVISIBLE,
  MAGIC_DISGUISE,
  oneOf,
} from "./terms.ts";

const raises = (ability: Ability, values = [2, 4, 6]): InfluenceSpec => ({
  parameter: oneOf("bonus", ...values),
  ...enhances(ability, "+x"),
});

const charismaChecks = (bonus: number): InfluenceSpec => ({
  ...competence({ cha: bonus }),
  abilityChecks: { cha: bonus },
});

const ARMOR = catalogueOf("item", "3.5 SRD, Magic Armor", {
  shadow: competence({ hide: 5 }),
  "improved-shadow": competence({ hide: 10 }),
  "greater-shadow": competence({ hide: 15 }),
  "silent-moves": competence({ "move-silently": 5 }),
  "improved-silent-moves": competence({ "move-silently": 10 }),
  "greater-silent-moves": competence({ "move-silently": 15 }),
  slick: competence({ "escape-artist": 5 }),
  "improved-slick": competence({ "escape-artist": 10 }),
  "greater-slick": competence({ "escape-artist": 15 }),
  "breastplate-of-command": charismaChecks(2),
  "mithral-full-plate-of-speed": { fleeting: true, ...HASTE },
});

const RINGS = catalogueOf("item", "3.5 SRD, Rings", {
  "ring-of-chameleon-power": competence({ hide: 10 }),
  "ring-of-climbing": competence({ climb: 5 }),
  "ring-of-improved-climbing": competence({ climb: 10 }),
  "ring-of-freedom-of-movement": FREEDOM_OF_MOVEMENT,
  "ring-of-invisibility": { fleeting: true, ...INVISIBLE },
  "ring-of-jumping": competence({ jump: 5 }),
  "ring-of-improved-jumping": competence({ jump: 10 }),
  "ring-of-swimming": competence({ swim: 5 }),
  "ring-of-improved-swimming": competence({ swim: 10 }),
  "rod-of-splendor": { cite: "3.5 SRD, Rods", ...enhances("cha", 4) },
});

const WONDROUS = catalogueOf("item", "3.5 SRD, Wondrous Items", {
  "amulet-of-health": raises("con"),
  "belt-of-giant-strength": raises("str", [4, 6]),
  "boots-of-elvenkind": competence({ "move-silently": 5 }),
  "boots-of-speed": { fleeting: true, ...HASTE },
  "boots-of-striding-and-springing": { landSpeed: 10, ...competence({ jump: 5 }) },
  "candle-of-invocation": { fleeting: true, type: "morale", ...attacksSavesAndSkills(2) },
  "circlet-of-persuasion": charismaChecks(3),
  "cloak-of-arachnida": SPIDER_CLIMB,
  "cloak-of-charisma": { name: "Cloak of Charisma", ...raises("cha") },
  "cloak-of-elvenkind": competence({ hide: 5 }),
  "cloak-of-the-bat": competence({ hide: 5 }),
  "dust-of-appearance": { fleeting: true, skills: { hide: -30 } },
  "dust-of-disappearance": { fleeting: true, ...INVISIBLE },
  "dust-of-illusion": { fleeting: true, ...MAGIC_DISGUISE },
  "elixir-of-hiding": { fleeting: true, ...competence({ hide: 10 }) },
  "elixir-of-sneaking": { fleeting: true, ...competence({ "move-silently": 10 }) },
  "elixir-of-swimming": { fleeting: true, ...competence({ swim: 10 }) },
  "elixir-of-vision": { fleeting: true, ...competence({ search: 10 }) },
  "eyes-of-the-eagle": competence({ spot: 5 }),
  "gauntlets-of-ogre-power": enhances("str", 2),
  "gloves-of-dexterity": { name: "Gloves of Dexterity", ...raises("dex") },
  "gloves-of-swimming-and-climbing": competence({ swim: 5, climb: 5 }),
  "goggles-of-minute-seeing": competence({ "search.find": 5, "search.trap": 5, "search.magic-trap": 5 }),
  "hat-of-disguise": MAGIC_DISGUISE,
  "headband-of-intellect": raises("int"),
  "helm-of-comprehend-languages-and-read-magic": competence({ "decipher-script": 5 }),
  "horseshoes-of-speed": { landSpeed: 30 },
  "dark-blue-ioun-stone": { feat: "alertness" },
  "deep-red-ioun-stone": enhances("dex", 2),
  "incandescent-blue-ioun-stone": enhances("wis", 2),
  "pale-blue-ioun-stone": enhances("str", 2),
  "pale-green-ioun-stone": { type: "competence", ...everyRoll(1) },
  "pink-ioun-stone": enhances("con", 2),
  "pink-and-green-ioun-stone": enhances("cha", 2),
  "scarlet-and-blue-ioun-stone": enhances("int", 2),
  "lens-of-detection": { skills: { search: 5, "survival.find-tracks": 5, "survival.follow-tracks": 5 } },
  "pearl-of-the-sirines": { fleeting: true, swimSpeed: 60 },
  "periapt-of-wisdom": { name: "Periapt of Wisdom", ...raises("wis") },
  "robe-of-blending": competence({ hide: 10 }),
  "robe-of-eyes": competence({ search: 10, spot: 10 }),
  "salve-of-slipperiness": { fleeting: true, ...competence({ "escape-artist": 20 }) },
  "slippers-of-spider-climbing": { fleeting: true, ...SPIDER_CLIMB },
  "stone-of-good-luck": { also: ["luckstone"], type: "luck", ...everyCheck(1), saves: { all: 1 } },
  "vest-of-escape": competence({ "open-lock": 4, "escape-artist": 6 }),
});

export const ITEMS: Catalogue = { ...ARMOR, ...RINGS, ...WONDROUS };
