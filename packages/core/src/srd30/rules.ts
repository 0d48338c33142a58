import { weightFactor } from "../character/armor.ts";
import { barbarianSpeed, monkSpeed, SHARED_TABLES } from "../common/edition.ts";
import type { Rules } from "../engine/rules.ts";
import { classTables } from "./classes.ts";
import { influences } from "./influences/index.ts";
import { SKILL_IDS } from "./skill-ids.ts";

export const rules: Rules = {
  ...SHARED_TABLES,
  id: "srd30",
  name: "3.0 SRD",
  source: "3.0 SRD",
  skillIds: SKILL_IDS,
  aliases: { survival: "wilderness-lore", "sleight-of-hand": "pick-pocket" },
  specialties: ["knowledge:arcana", "knowledge:nature", "knowledge:religion", "profession:herbalist"],
  classTables,
  feats: ["alertness", "combat-casting", "endurance", "run", "track"],
  familiars: [],
  skillFocus: 2,
  // The printed small races show that their armor is lighter. Nothing shows that a larger wearer's is heavier.
  armorWeightFactor: (size) => Math.min(1, weightFactor(size)),
  // The sources give a monk's speed only for a base of 30 ft.
  classSpeed: (character, base) => ({
    untyped: barbarianSpeed(character) + (base === 30 ? monkSpeed(character, character.level("monk")) : 0),
  }),
  classChecks: ["bardic-knowledge"],
  influences,
  nonlethal: "subdual",
};
