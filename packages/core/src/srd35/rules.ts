import { weightFactor } from "../character/armor.ts";
import { barbarianSpeed, monkSpeed, SHARED_TABLES } from "../common/edition.ts";
import { type Rules, withClasses } from "../engine/rules.ts";
import { classTables } from "./classes.ts";
import { CLASS_TRAITS } from "./helpers/class-traits.ts";
import { KNOWLEDGE_FIELDS } from "./helpers/knowledge-fields.ts";
import { influences } from "./influences.ts";
import { SKILL_IDS } from "./skill-ids.ts";

export const rules: Rules = {
  ...SHARED_TABLES,
  id: "srd35",
  name: "3.5 SRD",
  source: "3.5 SRD",
  skillIds: SKILL_IDS,
  aliases: {
    "wilderness-lore": "survival",
    "pick-pocket": "sleight-of-hand",
    "knowledge:architecture": "knowledge:architecture-and-engineering",
    "knowledge:engineering": "knowledge:architecture-and-engineering",
    "knowledge:nobility": "knowledge:nobility-and-royalty",
    "knowledge:planes": "knowledge:the-planes",
  },
  specialties: ["craft:alchemy", ...KNOWLEDGE_FIELDS.map((field) => `knowledge:${field}`)],
  races: { ...SHARED_TABLES.races, dwarf: { ...SHARED_TABLES.races.dwarf, unslowed: true } },
  ...withClasses(CLASS_TRAITS),
  classTables,
  feats: [
    "acrobatic",
    "agile",
    "alertness",
    "animal-affinity",
    "athletic",
    "combat-casting",
    "combat-manifestation",
    "deceitful",
    "deft-hands",
    "diligent",
    "endurance",
    "improved-feint",
    "investigator",
    "magical-aptitude",
    "mounted-combat",
    "negotiator",
    "nimble-fingers",
    "persuasive",
    "psionic-affinity",
    "quick-draw",
    "run",
    "self-sufficient",
    "stealthy",
    "track",
  ],
  familiars: ["bat", "cat", "hawk", "lizard", "owl", "raven", "snake"],
  skillFocus: 3,
  armorWeightFactor: weightFactor,
  classFeats: (level) => [...(level("ranger") >= 1 ? ["track"] : []), ...(level("ranger") >= 3 ? ["endurance"] : [])],
  classSpeed: (character) => ({
    untyped: barbarianSpeed(character),
    enhancement: monkSpeed(character, character.level("monk") + character.level("psionic-fist")),
  }),
  classChecks: ["bardic-knowledge", "wild-empathy"],
  influences,
  nonlethal: "nonlethal",
};
