import { classTable } from "../character/class-skills.ts";
import type { ClassTables } from "../engine/classes.ts";

export const classTables: ClassTables = {
  barbarian: classTable(
    4,
    "climb craft handle-animal intimidate intuit-direction jump listen ride swim wilderness-lore",
  ),
  bard: classTable(
    4,
    "alchemy appraise balance bluff climb concentration craft decipher-script diplomacy disguise escape-artist gather-information hide intuit-direction jump knowledge listen move-silently perform pick-pocket profession scry sense-motive speak-language spellcraft swim tumble use-magic-device",
  ),
  cleric: {
    ...classTable(
      2,
      "concentration craft diplomacy heal knowledge:arcana knowledge:religion profession scry spellcraft",
    ),
    // The 3.0 domains are not at hand. These are the skills that 3.5 domains add.
    domainSkills: ["bluff", "disguise", "hide", "knowledge", "wilderness-lore"],
  },
  druid: classTable(
    4,
    "animal-empathy concentration craft diplomacy handle-animal heal intuit-direction knowledge:nature profession scry spellcraft swim wilderness-lore",
  ),
  fighter: classTable(2, "climb craft handle-animal jump ride swim"),
  monk: classTable(
    4,
    "balance climb concentration craft diplomacy escape-artist hide jump knowledge:arcana listen move-silently perform profession swim tumble",
  ),
  paladin: classTable(2, "concentration craft diplomacy handle-animal heal knowledge:religion profession ride"),
  ranger: classTable(
    4,
    "animal-empathy climb concentration craft handle-animal heal hide intuit-direction jump knowledge:nature listen move-silently profession ride search spot swim use-rope wilderness-lore",
  ),
  rogue: classTable(
    8,
    "appraise balance bluff climb craft decipher-script diplomacy disable-device disguise escape-artist forgery gather-information hide innuendo intimidate intuit-direction jump listen move-silently open-lock perform pick-pocket profession read-lips search sense-motive spot swim tumble use-magic-device use-rope",
  ),
  sorcerer: classTable(2, "alchemy concentration craft knowledge:arcana profession scry spellcraft"),
  wizard: classTable(2, "alchemy concentration craft knowledge profession scry spellcraft"),
  adept: classTable(
    2,
    "alchemy concentration craft handle-animal heal knowledge profession scry spellcraft wilderness-lore",
  ),
  aristocrat: classTable(
    4,
    "appraise bluff diplomacy disguise forgery gather-information handle-animal innuendo intimidate knowledge listen perform read-lips ride sense-motive speak-language spot swim wilderness-lore",
  ),
  commoner: classTable(2, "climb craft handle-animal jump listen profession ride spot swim use-rope"),
  expert: { skillPoints: 6, skills: [], picksSkills: true },
  warrior: classTable(2, "climb handle-animal intimidate jump ride swim"),
};
