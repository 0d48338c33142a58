import { classTable } from "../../character/class-skills.ts";
import type { ClassTable, ClassTables } from "../../engine/classes.ts";

const prestige = (skillPoints: number, skills: string): ClassTable => ({
  ...classTable(skillPoints, skills),
  prestige: true,
});

export const PRESTIGE_CLASSES: ClassTables = {
  "arcane-archer": prestige(4, "craft hide listen move-silently ride spot survival use-rope"),
  "arcane-trickster": prestige(
    4,
    "appraise balance bluff climb concentration craft decipher-script diplomacy disable-device disguise escape-artist gather-information hide jump knowledge listen move-silently open-lock profession search sense-motive sleight-of-hand speak-language spellcraft spot swim tumble use-rope",
  ),
  archmage: prestige(2, "concentration craft:alchemy knowledge profession search spellcraft"),
  assassin: prestige(
    4,
    "balance bluff climb craft decipher-script diplomacy disable-device disguise escape-artist forgery gather-information hide intimidate jump listen move-silently open-lock search sense-motive sleight-of-hand spot swim tumble use-magic-device use-rope",
  ),
  blackguard: prestige(
    2,
    "concentration craft diplomacy handle-animal heal hide intimidate knowledge:religion profession ride",
  ),
  "dragon-disciple": prestige(
    2,
    "concentration craft diplomacy escape-artist gather-information knowledge listen profession search speak-language spellcraft spot",
  ),
  duelist: prestige(4, "balance bluff escape-artist jump listen perform sense-motive spot tumble"),
  "dwarven-defender": prestige(2, "craft listen sense-motive spot"),
  "eldritch-knight": prestige(
    2,
    "concentration craft decipher-script jump knowledge:arcana knowledge:nobility-and-royalty ride sense-motive spellcraft swim",
  ),
  hierophant: prestige(
    2,
    "concentration craft diplomacy heal knowledge:arcana knowledge:religion profession spellcraft",
  ),
  "horizon-walker": prestige(
    4,
    "balance climb diplomacy handle-animal hide knowledge:geography listen move-silently profession ride speak-language spot survival",
  ),
  loremaster: prestige(
    4,
    "appraise concentration craft:alchemy decipher-script gather-information handle-animal heal knowledge perform profession speak-language spellcraft use-magic-device",
  ),
  "mystic-theurge": prestige(
    2,
    "concentration craft decipher-script knowledge:arcana knowledge:religion profession sense-motive spellcraft",
  ),
  shadowdancer: prestige(
    6,
    "balance bluff decipher-script diplomacy disguise escape-artist hide jump listen move-silently perform profession search sleight-of-hand spot tumble use-rope",
  ),
  thaumaturgist: prestige(
    2,
    "concentration craft diplomacy knowledge:religion knowledge:the-planes profession sense-motive speak-language spellcraft",
  ),

  cerebremancer: prestige(
    2,
    "concentration craft decipher-script knowledge:arcana knowledge:psionics profession psicraft spellcraft",
  ),
  elocater: prestige(
    6,
    "autohypnosis balance climb concentration craft disable-device escape-artist gather-information hide jump knowledge:local knowledge:psionics listen move-silently open-lock perform profession psicraft search sense-motive sleight-of-hand spot swim tumble use-psionic-device use-rope",
  ),
  metamind: prestige(2, "autohypnosis concentration craft knowledge:psionics psicraft"),
  "psion-uncarnate": prestige(
    2,
    "autohypnosis bluff concentration craft disguise knowledge:psionics knowledge:the-planes psicraft sense-motive",
  ),
  "psionic-fist": prestige(
    4,
    "autohypnosis concentration craft escape-artist hide jump knowledge:psionics knowledge:religion listen move-silently psicraft sense-motive spot tumble",
  ),
  pyrokineticist: prestige(2, "climb concentration craft intimidate jump psicraft"),
  slayer: prestige(4, "bluff concentration knowledge:dungeoneering listen psicraft sense-motive spot survival"),
  thrallherd: prestige(2, "autohypnosis bluff concentration craft diplomacy knowledge:psionics psicraft sense-motive"),
  "war-mind": prestige(2, "autohypnosis concentration intimidate knowledge:history knowledge:psionics psicraft"),
};
