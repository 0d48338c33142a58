import { expect, test } from "vitest";
import { checksIn, wordsLinkedIn } from "../testing/pages.ts";

test.each(
  Object.entries({
    "# Choker\nSkills: Climb +13, Hide +10*, Move Silently –1":
      "Climb +13 Choker; Hide +10 Choker; Move Silently -1 Choker",
    "# Choker\n## Combat\nSkills Hide +10": "Hide +10 Choker",
    "# Choker\nSkills:\nHide +0": "Hide +0 Choker",
    "Choker\nSmall Aberration\nHit Dice: 3d8\nSkills: Hide +10": "Hide +10 Choker",
    "# 4. Hall\nWarden: Male human Ftr4; hp 34.\nSkills and Feats: Climb +7; Alertness.": "Climb +7 Warden",
    "Goblins (3): CR 1/3; hp 5; Hide +5, Spot +2.": "Hide +5 Goblins; Spot +2 Goblins",
    "Brine crab: CR 1; hp 11\nSkills: Hide +9": "Hide +9 Brine crab",
    "Choker CR 2\nSkills Hide +10": "Hide +10 Choker",
    "Init +2; Senses darkvision 60 ft.; Listen +5, Spot +5": "Listen +5; Spot +5",
    "Skills: Use Rope +4 (+6 with bindings), Spot +2": "Use Rope +4; Spot +2",
    "Skills: Craft (any one) +12, Knowledge (arcana) +9, Knowledge (local, nature) +3":
      "Craft +12; Knowledge (arcana) +9; Knowledge +3",
    "Skills: Move Sil +5, Spot+3, listen + 2, Jump +102": "Move Silently +5; Spot +3; Listen +2; Jump +102",
    "Skills: Lore (old) +2, Spot +3, Feats: Alertness": "Spot +3",
    "Skills: Hide +9 (includes a +4 racial bonus), Lore +1, Spot +3": "Hide +9; Spot +3",
    "Two guards (Listen +5, Spot +4) play dice.": "Listen +5 Guards; Spot +4 Guards",
    "They meet Old Marta (Sense Motive +8).": "Sense Motive +8 Old Marta",
    "The steward (human expert 4, Bluff +9) lies.": "Bluff +9 Steward",
    "A dozing guard (Listen −2) sits here.": "Listen -2 Dozing guard",
    "Two guards play dice in the hall (Listen +5).": "Listen +5 Guards",
    "An ogre sleeps behind the door (Listen +2).": "Listen +2",
    "A guard in chain mail (Listen +5, Spot +4) waits.": "Listen +5 Guard; Spot +4 Guard",
    "The steward has Bluff +9.": "Bluff +9 Steward",
    "The steward lies (Bluff +9).": "Bluff +9 Steward",
    "She whispers a lie (Bluff +11) and slips away.": "Bluff +11",
    "The guard keeps a wolf (Listen +3) here.": "Listen +3",
    "He commands two guards (Listen +5).": "Listen +5 Guards",
    "The pit holds a wolf (Listen +3).": "Listen +3 Wolf",
    "Guards: Listen +5, Spot +4": "Listen +5 Guards; Spot +4 Guards",
    " | Ghoul | Ghast\nSkills: | Hide +6 | Hide +8": "Hide +6 Ghoul; Hide +8 Ghast",
    "# Gargoyle\n | Medium Monstrous Humanoid\nSkills: | Hide +7": "Hide +7 Gargoyle",
    "Name | Skills\nCook | Listen +1": "Listen +1 Cook",
  }),
)("finds the totals of %j", (text, expected) => expect(checksIn(text)).toBe(expected));

test.each([
  "Elves have a +2 racial bonus on Listen checks.",
  "The boots give Jump +5.",
  "The cloak grants Hide +5 and Move Silently +5.",
  "With this draught you have Hide +10.",
  "Its wearer has Hide +5.",
  "She wears a cloak of elvenkind (Hide +5).",
  "Possessions: boots of striding (Jump +5), dagger",
  "Feats: Stealthy (Hide +2, Move Silently +2)",
  "Racial skills: Listen +2, Spot +2",
  "Skill bonuses: Listen +2, Spot +2",
  "Skills: Gargoyles have a racial bonus: Hide +2, Spot +2.",
  "Skills: Hide +4 racial bonus in forests",
  "Benefit: Listen +2, Spot +2.",
  "AC 15 (Dex +2, Hide +3)",
  "hp 12; Armor: Hide +3",
  "Duration: Concentration + 2 rounds",
  "hp 30; Speed 30 ft., Climb - 20 ft.",
  "hp 30; Str +2, Dex +4",
  "The ledge is wet (Climb -2).",
  "A knotted line (Climb +5) hangs here.",
  "Thick fog (Spot -4) hides the road.",
  "Race | Skill bonus\nElf | Listen +2, Spot +2",
  "Familiar | Special\nCat | Move Silently +3",
])("finds none in %j", (text) => expect(checksIn(text)).toBe(""));

test("a total is linked without its footnote's mark", () =>
  expect(wordsLinkedIn("Skills: Hide +7*, Spot +4")).toEqual(["Hide +7", "Spot +4"]));
