import { ITEMS as ITEMS_35 } from "../../common/influences/items.ts";
import { competence } from "../../common/influences/terms.ts";
import { type Catalogue, catalogueOf, type InfluenceSpec } from "../../engine/influence.ts";

const circumstance = (skills: Readonly<Record<string, number>>): InfluenceSpec => ({ type: "circumstance", skills });

const OWN = catalogueOf("item", "3.0 SRD, Magic Items", {
  shadow: circumstance({ hide: 10 }),
  "silent-moves": circumstance({ "move-silently": 10 }),
  slick: circumstance({ "escape-artist": 10 }),
  "ring-of-chameleon-power": { skills: { hide: 15 } },
  "ring-of-climbing": competence({ climb: 10 }),
  "ring-of-jumping": { skills: { jump: 30 } },
  "ring-of-swimming": competence({ swim: 10 }),
  "boots-of-elvenkind": circumstance({ "move-silently": 10 }),
  "boots-of-striding-and-springing": { landSpeed: "doubled", ...competence({ jump: 10 }) },
  "circlet-of-persuasion": competence({ cha: 2 }),
  "cloak-of-elvenkind": circumstance({ hide: 10 }),
  "cloak-of-the-bat": circumstance({ hide: 10 }),
  "eyes-of-the-eagle": circumstance({ spot: 5 }),
  "gloves-of-swimming-and-climbing": competence({ swim: 10, climb: 10 }),
  "goggles-of-minute-seeing": { skills: { search: 5 } },
  "pale-green-ioun-stone": competence({ all: 1 }),
  "lens-of-detection": { skills: { search: 10 } },
  "robe-of-blending": circumstance({ hide: 15 }),
  "robe-of-eyes": circumstance({ search: 15, spot: 15 }),
  "stone-of-good-luck": { also: ["luckstone"], type: "luck", skills: { all: 1 } },
  "vest-of-escape": competence({ "open-lock": 4, "escape-artist": 6 }),
});

export const ITEMS: Catalogue = { ...ITEMS_35, ...OWN };
