import { describe, expect, test } from "vitest";
import { srd35 } from "../../srd35/index.ts";
import { parseStatBlock } from "../index.ts";

/** What some lines above a list of skills give. */
function read(lines) {
  const { actor, warnings } = parseStatBlock(`${lines}\nSkills: Spot +2`, srd35);
  const { totals, ...rest } = actor;
  expect(totals).toEqual({ spot: 2 });
  return { actor: rest, warnings: warnings.filter((warning) => !warning.startsWith("No score")) };
}

const expectClean = (lines, actor) => expect(read(lines)).toEqual({ actor, warnings: [] });
const expectWarned = (lines, actor, words) =>
  expect(read(lines)).toEqual({ actor, warnings: [expect.stringContaining(words)] });

describe("who the character is", () => {
  const BIX = { name: "Bix", race: "halfling", classes: { swashbuckler: 4, rogue: 1 } };

  test.each([
    "Bix\nHalfling Swashbuckler 4/Rogue 1",
    "Bix, halfling swashbuckler 4 / rogue 1, age 23",
    "# Character Sheet - Bix\n*CG male lightfoot halfling Swashbuckler4 Rog1*",
    "Name: Bix\nRace/Class: Halfling / Swashbuckler 4, Rogue 1",
    "Name - Bix\nRace - Halfling\nClass - Swashbuckler/Rogue\nLevel - 4/1",
    "Player Name: Jo\nCharacter: Bix   Campaign: Reeds\nRace: Halfling   Home town: Fen\nClasses:\n- Swashbuckler 4\n- Rogue 1",
    "**Name** Bix\n**Race** Halfling **Class** Swashbuckler 4, Rogue 1",
    "Name\tBix\tRace\tHalfling\n\nClass\tLevel\nSwashbuckler\t4\nRogue\t1",
    "Character Name\nBix\nRace\nHalfling\nClass and Level\nSwashbuckler 4/Rogue 1",
    "Bix\nCHARACTER NAME\nHalfling\nRACE\nSwashbuckler 4/Rogue 1\nCLASS",
    'sep=;\nName;Bix\nRace;Halfling\nClass;"Swashbuckler 4; Rogue 1"\nSkill;Total\nSpot;2',
  ])("%j", (lines) => expectClean(lines, BIX));

  test.each([
    ["# Halfling Rogue 6", { race: "halfling", classes: { rogue: 6 } }],
    ["sep=,", {}],
    ["12 14 +3\nChaotic Good", {}],
    ["Name: Al", { name: "Al" }],
    ["Nessa\nWeapon\tSize\tDamage\nDagger\tTiny\t1d4", { name: "Nessa" }],
    ["Mordak the Dwarf Hunter", { name: "Mordak the Dwarf Hunter" }],
    ["Lio\nWood Elf Dread Necromancer 2", { name: "Lio", race: "wood-elf", classes: { "dread-necromancer": 2 } }],
    ["Race: Elf (wood)\nClass: Wizard (Evoker) 3", { race: "wood-elf", classes: { wizard: 3 } }],
    ["Zed\nLevel 3 Warblade", { name: "Zed", classes: { warblade: 3 } }],
    ["2nd-Level Mud Servant\nSmall Construct", { name: "2nd-Level Mud Servant", size: "small" }],
    [
      "Gorrum, Male Ogre Fighter1  CR 4; Size: L Type GIANT",
      { name: "Gorrum", race: "ogre", classes: { fighter: 1 }, size: "large" },
    ],
    ["Size/Type: Large Giant", { size: "large" }],
    ["Bound lantern; CR same as\nIts Owner; Tiny construct", { name: "Bound lantern", size: "tiny" }],
    ["Bound lantern; CR\n1/2; Tiny construct", { name: "Bound lantern", size: "tiny" }],
  ])("%j", expectClean);

  test.each([
    ["Meepo\nKobold Sorcerer 2", { name: "Meepo", race: "kobold", classes: { sorcerer: 2 } }, "the race kobold"],
    ["Class: Rogue/Fighter\nLevel: 5", {}, "each class's level"],
    ["The Reed Saga\n\nKara\nThe Storm", { name: "Kara" }, "taken as the name"],
    ["Tam is a 5th-level halfling rogue.", { race: "halfling", classes: { rogue: 5 } }, "taken to describe"],
    ["Size: 5 ft 10", {}, "could not be read"],
    ["Weapons\nSize: Tiny", { size: "tiny" }, "the character's size"],
  ])("%j warns", expectWarned);
});

describe("figures", () => {
  const FIGURES = { baseAttack: 6, grapple: 9, reflexSave: 4 };

  test.each([
    "Base Attack/Grapple: +6/+9\nSaves: Fort +7 (+9 against poison), Ref +4, Will +1",
    "Base Atk +6; Grp +9; SV Fort +7, Ref +4, Will +1",
    "BAB/Grapple: +6/+1/+9\nFort/Ref/Will: +7/+4/+1",
    "hp 40, bab +6/+1, grapple +9\nfort +7 ref +4 will +1",
    "Base Attack Bonus: 6\nGrapple: BAB 6 + Str 3 = +9\nBase Saves: Fort +5, Ref +2\nSaves: 7/4/1",
    "BAB: +6  Dmg Red: 0/0\nGrapple check: + 9 = 6 [base] + 3\n\nBase Mod Misc Total\nRef: 2 +2 +4",
    "BAB|Grapple Modifier\n6|9=6(BAB)+3(Str)\n\nSave|Base|Ability|Total\nFort|5|2|7\nReflex|2|2|4",
    "BASE ATTACK\nBonus\t+6/+1\nReflex\nDexterity\t+4\t=\t+2\t+\t+2\nGRAPPLE\nATTACK BONUS\t+9/+4\t=\t+6/+1\n+\t3",
    "BAB +6, Grapple +9\n\n\tFort\tRef\tWill\nBase\t5\t2\t2\nTotal\t7\t4\t1",
  ])("%j", (lines) => expectClean(lines, FIGURES));

  test.each([
    ["Hit Dice: 14d8+84 plus 8d10+48 (231 hp)", { hitDice: 22 }],
    ["Hit Dice: 1/2 d8 (2)", { hitDice: 0.5 }],
    ["HD (4d8)+(1d10)+10; hp 33", { hitDice: 5 }],
    ["hp 26 (7 HD)", { hitDice: 7 }],
    ["HP: 31 (3d8+2d6)", { hitDice: 5 }],
    ["Class: Monk 4\nHD: 1d8\nHP: 25 (8 + 3d8)", { classes: { monk: 4 } }],
    ["Base Attack/Grapple: +2/—\nSaves: Fort +1, Ref —", { baseAttack: 2 }],
    ["Hit Points|Speed|Size\n22|40ft|Large", { speed: 40, size: "large" }],
    ["AC|=|Base|+|Dex|+|Size\n13|=|10|+|3|+|0", {}],
    ["Land Speed: 10 ft.\nClimb speed: 20 ft.", { speed: 10, climbSpeed: 20 }],
    ["Base speed: 40 ft.", { speed: 40 }],
    ["STR +2 (14)\nDEX: 13 + 2 = 15\nINT -1 (8)\nWIS - 12", { abilities: { str: 14, dex: 15, int: 8, wis: 12 } }],
    ["CON|DEX|STR\n16(3)|20(5)|6(-2)", { abilities: { str: 6, dex: 20, con: 16 } }],
    ["STR\tDEX\tCON\n16\t12\t8\n3\t1\t-1", { abilities: { str: 16, dex: 12, con: 8 } }],
    ["     Base  Racial  Total  Mod\nStr  10    -2      8      -1", { abilities: { str: 8 } }],
    ["Wolf companion: HD 4d8, Spd 50 ft.", {}],
  ])("%j", expectClean);

  test.each([
    ["Ref 3 1 7", {}, "could not be read"],
    ["Reflex +2 against traps", {}, "could not be read"],
    ["Speed 30 ft.\nSpeed 20 ft.", { speed: 30 }, "differs from the 30"],
    ["Base speed: 30 ft.\nArmor: breastplate", { speed: 30, armor: "breastplate" }, "speed in armor"],
    ["Str: 14 + 2 (belt)", { abilities: { str: 14 } }, "score of 14"],
    ["Level|BAB|Ref\n1|+1|+0\n2|+2|+0", {}, "several rows"],
  ])("%j warns", expectWarned);
});

describe("feats", () => {
  const MASTERY = { feats: ["skill-mastery:hide", "skill-mastery:move-silently"] };

  test.each([
    ["SQ evasion, skill mastery (Hide,\nMove Silently)", MASTERY],
    ["Skill Mastery: Hide and Move Silently", MASTERY],
    ["Skill Mastery (Ex): She can take 10 on Hide and Move Silently checks.", MASTERY],
    ["Feats: Skill Mastery (Hide, Move Silently)", MASTERY],
    ["- Feats & Class Abilities\n- Equipment", {}],
    ["Feats\nDodge\nClass Features\nEvasion", { feats: ["dodge"] }],
    [
      "FEATS\nLevel 1: Dodge\nHuman: Run\nFighter 2 - Mobility\nODDITIES\nDarkvision",
      { feats: ["dodge", "run", "mobility"] },
    ],
    ["Feats:\n\nDodge\n\nAlertness\n", { feats: ["dodge", "alertness"] }],
    ["Feats:\nAcrobatic\t+2 on two skills\nDodge +1 to AC", { feats: ["acrobatic", "dodge"] }],
  ])("%j", expectClean);

  test.each([
    ["SQ skill mastery", {}, "names no skills"],
    ["Feats & Features\nDodge", { feats: ["dodge"] }, "more than feats"],
    ["Talents: Alertness", {}, "outside the list of feats"],
  ])("%j warns", expectWarned);

  test.each(["; ", ", ", ";\n"])("a feat may start with a skill's name, after %j", (separator) => {
    const text = `Skills and Feats: Spot +2${separator}Craft Magic Arms and Armor, Craft Wand, Knowledge Devotion.`;
    const feats = ["craft-magic-arms-and-armor", "craft-wand", "knowledge-devotion"];
    expect(parseStatBlock(text, srd35)).toMatchObject({ actor: { totals: { spot: 2 }, feats }, warnings: [] });
  });
});
