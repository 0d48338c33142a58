import { expect, test } from "vitest";
import { skillBonus } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { parseStatBlock } from "./index.ts";

const read = (text) => parseStatBlock(text, srd35);

test("each value comes with the text that gave it", () => {
  const { findings } = read(
    "Tam, halfling rogue 3\nSize: S\nStr 8\nSkills: **Hide/Spot** +7 (4 ranks), Swim 2\nFeats: Run",
  );
  expect(findings.map(({ field, key, value, text, isDoubtful }) => [field, key, value, text, isDoubtful])).toEqual([
    ["name", undefined, "Tam", "Tam, halfling rogue 3", false],
    ["race", undefined, "halfling", "halfling rogue 3", false],
    ["classes", "rogue", 3, "halfling rogue 3", false],
    ["size", undefined, "small", "Size: S", false],
    ["abilities", "str", 8, "Str 8", false],
    ["totals", "hide", 7, "Hide/Spot +7 (4 ranks)", false],
    ["totals", "spot", 7, "Hide/Spot +7 (4 ranks)", false],
    ["totals", "swim", 2, "Swim 2", true],
    ["ranks", "hide", 4, "Hide/Spot +7 (4 ranks)", false],
    ["ranks", "spot", 4, "Hide/Spot +7 (4 ranks)", false],
    ["feats", undefined, "run", "Run", false],
  ]);
});

test("what was not found is listed, but not Hit Dice that follow from the classes", () => {
  const combat = ["baseAttack", "grapple", "reflexSave"];
  expect(read("Tam, halfling rogue 3\nSkills: Hide +7").missing).toEqual([
    "size",
    "speed",
    "armor",
    ...combat,
    "abilities",
    "feats",
  ]);
  expect(read("Skills: Hide +7").missing).toContain("hitDice");
});

test.each([
  ["Skills: Hide +3 (+7 in tall grass)", [[4, "in tall grass"]]],
  [
    "Skills: Hide +3 (+7 underground, +5 at sea)",
    [
      [4, "underground"],
      [2, "at sea"],
    ],
  ],
  ["Skills: Hide +3, +7 in hills", [[4, "in hills"]]],
  ["Skills: Hide +3, Hide +7 in hills", [[4, "in hills"]]],
  ["Skills: Hide +3 (+4 racial bonus in hills)", [[4, "in hills"]]],
  ["Skill|Total\nHide|+3 (+7 in hills)", [[4, "in hills"]]],
  ["Skills Hide +3; Racial Bonus +4 Hide in tall grass", [[4, "in tall grass"]]],
  ["Skills: Hide +3*\n*It has a +4 racial bonus on Hide checks in snow.", [[4, "in snow"]]],
  ["Skills: Hide +3 (+2 cloak)", []],
])("the conditional bonuses of %j", (text, expected) => {
  const { actor, conditionalBonuses, warnings } = read(text);
  expect([actor.totals, warnings]).toEqual([{ hide: 3 }, []]);
  expect(conditionalBonuses).toMatchObject(expected.map(([value, condition]) => ({ skill: "hide", value, condition })));
});

test.each([
  ["Hide +9 (+4 in forests)", 4, "total of 13"],
  ["Hide +9 (+4 in armor)", -5, "total of 4"],
])("%j may give a total or a bonus, so a warning says which was taken", (entry, value, words) => {
  expect(read(`Skills: ${entry}`)).toMatchObject({
    conditionalBonuses: [{ value }],
    warnings: [expect.stringContaining(words)],
  });
});

test.each([
  "SQ bardic knowledge +11, wild empathy +10 (+6 magical beasts)\nSkills: Hide +1",
  "Skills: Bardic Knowledge +11, Hide +1, Wild Empathy (Ex): +10",
  "Skill|Total\nHide|1\nBardic knowledge|11\nWild empathy|10",
])("%j holds two class features", (text) => {
  expect(read(text)).toMatchObject({ warnings: [] });
  expect(read(text).actor.totals).toEqual({ hide: 1, "bardic-knowledge": 11, "wild-empathy": 10 });
});

test.each([
  ["mithral chain shirt", 0],
  ["+1 mithral full plate", -3],
  ["breastplate (mithril)", -1],
  ["elven chain", -2],
  ["adamantine breastplate", -3],
  ["darkwood tower shield", -8],
])("%s has a check penalty of %i", (item, penalty) => {
  const { actor, warnings } = read(`Gear: club, ${item}`);
  expect([skillBonus(srd35.skill("hide"), actor).total, warnings]).toEqual([penalty, []]);
});

test("a material that the armor cannot have is reported", () => {
  const { actor, warnings } = read("Gear: club, mithral leather armor");
  expect([actor.armor, warnings]).toEqual(["masterwork-leather", [expect.stringContaining("no mithral-leather")]]);
});

test("a class feature that the ruleset does not roll is a note", () => {
  const { actor, notes } = parseStatBlock("SQ wild empathy +10\nSkills: Hide +1", srd30);
  expect([actor.totals, notes]).toEqual([{ hide: 1 }, ["wild empathy +10"]]);
});

test.each([
  ["cloak of elvenkind (worn), +2 gloves of Dexterity", ["cloak-of-elvenkind", "gloves-of-dexterity:2"]],
  ["ring of climbing (improved), ioun stone (pale green)", ["ring-of-improved-climbing", "pale-green-ioun-stone"]],
  ["club, +1 improved shadow chain shirt of silent moves", ["improved-shadow", "silent-moves"]],
  ["potion of heroism, elixir of hiding, boots of speed, grease, cloak", undefined],
])("the magic items among %j", (gear, ids) => {
  const { actor, warnings } = read(`Possessions: ${gear}`);
  expect([actor.magicItems, warnings]).toEqual([ids, []]);
});

test("a pasted total holds the pasted items, and an item's impossible figure is reported", () => {
  const { actor, warnings } = read("Skills: Hide +9\nGear: cloak of elvenkind, gloves of Dexterity +3");
  expect(skillBonus(srd35.skill("hide"), { ...actor, affectedBy: ["inspire-competence:hide"] }).total).toBe(9);
  expect(warnings).toEqual([expect.stringContaining("gloves of Dexterity +3")]);
});

test("a skill with a figure under another label is reported", () => {
  const { actor, warnings, notes } = read("Skills: Spot +1\nSpecial: Hide +8 in snow. It has +4 on Swim checks.");
  expect(actor.totals).toEqual({ spot: 1 });
  expect(warnings).toEqual([expect.stringContaining('"Hide +8"')]);
  expect(notes).toEqual(["It has +4 on Swim checks."]);
});
