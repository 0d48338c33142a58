import { classTable } from "../character/class-skills.ts";
import type { ClassTables } from "../engine/classes.ts";
import { PRESTIGE_CLASSES } from "./helpers/prestige-classes.ts";

export const classTables: ClassTables = {
  barbarian: {
    ...classTable(4, "climb craft handle-animal intimidate jump listen ride survival swim"),
    literacyPoints: 2,
  },
  bard: classTable(
    6,
    "appraise balance bluff climb concentration craft decipher-script diplomacy disguise escape-artist gather-information hide jump knowledge listen move-silently perform profession sense-motive sleight-of-hand speak-language spellcraft swim tumble use-magic-device",
  ),
  cleric: {
    ...classTable(
      2,
      "concentration craft diplomacy heal knowledge:arcana knowledge:history knowledge:religion knowledge:the-planes profession spellcraft",
    ),
    domainSkills: ["bluff", "disguise", "hide", "knowledge", "survival"],
  },
  druid: classTable(
    4,
    "concentration craft diplomacy handle-animal heal knowledge:nature listen profession ride spellcraft spot survival swim",
  ),
  fighter: classTable(2, "climb craft handle-animal intimidate jump ride swim"),
  monk: classTable(
    4,
    "balance climb concentration craft diplomacy escape-artist hide jump knowledge:arcana knowledge:religion listen move-silently perform profession sense-motive spot swim tumble",
  ),
  paladin: classTable(
    2,
    "concentration craft diplomacy handle-animal heal knowledge:nobility-and-royalty knowledge:religion profession ride sense-motive",
  ),
  ranger: classTable(
    6,
    "climb concentration craft handle-animal heal hide jump knowledge:dungeoneering knowledge:geography knowledge:nature listen move-silently profession ride search spot survival swim use-rope",
  ),
  rogue: classTable(
    8,
    "appraise balance bluff climb craft decipher-script diplomacy disable-device disguise escape-artist forgery gather-information hide intimidate jump knowledge:local listen move-silently open-lock perform profession search sense-motive sleight-of-hand spot swim tumble use-magic-device use-rope",
  ),
  sorcerer: classTable(2, "bluff concentration craft knowledge:arcana profession spellcraft"),
  wizard: classTable(2, "concentration craft decipher-script knowledge profession spellcraft"),
  adept: classTable(2, "concentration craft handle-animal heal knowledge profession spellcraft survival"),
  aristocrat: classTable(
    4,
    "appraise bluff diplomacy disguise forgery gather-information handle-animal intimidate knowledge listen perform ride sense-motive speak-language spot swim survival",
  ),
  commoner: classTable(2, "climb craft handle-animal jump listen profession ride spot swim use-rope"),
  expert: { skillPoints: 6, skills: [], picksSkills: true },
  warrior: classTable(2, "climb handle-animal intimidate jump ride swim"),
  psion: {
    ...classTable(2, "concentration craft knowledge profession psicraft"),
    domainSkills:
      "autohypnosis balance bluff climb diplomacy disable-device disguise gather-information heal intimidate jump listen ride sense-motive spot survival swim use-psionic-device".split(
        " ",
      ),
  },
  "psychic-warrior": classTable(
    2,
    "autohypnosis climb concentration craft jump knowledge:psionics profession ride search swim",
  ),
  soulknife: classTable(
    4,
    "autohypnosis climb concentration craft hide jump knowledge:psionics listen move-silently profession spot tumble",
  ),
  wilder: classTable(
    4,
    "autohypnosis balance bluff climb concentration craft escape-artist intimidate jump knowledge:psionics listen profession psicraft sense-motive spot swim tumble",
  ),
  ...PRESTIGE_CLASSES,
};
