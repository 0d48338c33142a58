import { SHARED_TABLES } from "../common/edition.ts";
import type { Rules } from "../engine/rules.ts";
import { SKILL_IDS } from "./skill-ids.ts";

export const rules: Rules = {
  ...SHARED_TABLES,
  id: "srd30",
  name: "3.0 SRD",
  source: "3.0 SRD",
  skillIds: SKILL_IDS,
  aliases: { survival: "wilderness-lore", "sleight-of-hand": "pick-pocket" },
  specialties: ["knowledge:arcana", "knowledge:nature", "knowledge:religion", "profession:herbalist"],
  feats: ["alertness", "combat-casting", "endurance", "run", "track"],
  familiars: [],
  skillFocus: 2,
};
