import { expect, test } from "vitest";
import { skillBonus } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { parseStatBlock } from "./index.ts";

const read = (text) => parseStatBlock(text, srd35);
const found = (text, wanted) => read(text).findings.filter(({ kind }) => kind === wanted);

test("each total comes with the text that gave it", () => {
  expect(found("Skills: **Hide/Spot** +7 (4 ranks), Swim 2", "skill")).toEqual([
    { kind: "skill", text: "Hide/Spot +7 (4 ranks)", skill: "hide", total: 7, ranks: 4, isDoubtful: false },
    { kind: "skill", text: "Hide/Spot +7 (4 ranks)", skill: "spot", total: 7, ranks: 4, isDoubtful: false },
    { kind: "skill", text: "Swim 2", skill: "swim", total: 2, isDoubtful: true },
  ]);
  expect(found("Skill|Ranks|Total\nHide|4|7", "skill")).toMatchObject([{ text: "Hide 4 7", total: 7 }]);
});

test.each([
  ["Skills: Survival +1 (+5 when tracking by scent)", [[5, "when tracking by scent", false]]],
  [
    "Skills: Survival +1 (+5 underground, -1 at sea)",
    [
      [5, "underground", false],
      [-1, "at sea", false],
    ],
  ],
  ["Skills: Survival +1, +5 in hills", [[5, "in hills", false]]],
  ["Skills: Survival +1, Survival +5 in hills", [[5, "in hills", false]]],
  ["Skills: Survival +1 (+4 racial bonus in hills)", [[4, "racial bonus in hills", true]]],
  ["Skill|Total\nSurvival|+1 (+5 in hills)", [[5, "in hills", false]]],
])("%j holds conditional figures", (text, expected) => {
  expect(read(text).actor.totals).toEqual({ survival: 1 });
  expect(found(text, "conditional")).toMatchObject(
    expected.map(([figure, condition, isBonus]) => ({ skill: "survival", figure, condition, isBonus })),
  );
});

test.each([
  "SQ bardic knowledge +11, wild empathy +10 (+6 magical beasts)\nSkills: Hide +1",
  "Skills: Bardic Knowledge +11, Hide +1, Wild Empathy (Ex): +10",
  "Skill|Total\nHide|1\nBardic knowledge|11\nWild empathy|10",
])("%j holds two class features", (text) => {
  expect(read(text)).toMatchObject({ warnings: [] });
  expect(read(text).actor.totals).toEqual({ hide: 1, "bardic-knowledge": 11, "wild-empathy": 10 });
  expect(found(text, "feature")).toMatchObject([
    { id: "bardic-knowledge", total: 11 },
    { id: "wild-empathy", total: 10 },
  ]);
});

test("possessions come with their figures", () => {
  const text = "Possessions: gloves of Dexterity +2, 3 daggers, potion of jump (2), climber's kit, 1,200 gp.";
  expect(read(text).warnings).toEqual([]);
  expect(found(text, "possession")).toEqual([
    { kind: "possession", text: "gloves of Dexterity +2", id: "gloves-of-dexterity", plus: 2 },
    { kind: "possession", text: "3 daggers", id: "daggers", count: 3 },
    { kind: "possession", text: "potion of jump (2)", id: "potion-of-jump", count: 2 },
    { kind: "possession", text: "climber's kit", id: "climbers-kit" },
  ]);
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
