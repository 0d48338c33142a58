import { describe, expect, test } from "vitest";
import { skillBonus } from "../index.ts";
import { rules as rules30 } from "../srd30/rules.ts";
import { rules as rules35 } from "../srd35/rules.ts";
import { bonusOf } from "../testing/helpers.ts";
import { sampleSkill } from "../testing/sample-skill.ts";
import { readCharacter } from "./character.ts";

const bonusWith = (actor, header = { armorPenalty: 1 }) => skillBonus(sampleSkill({ header }).skill, actor);

describe.each([rules30, rules35])("$id", (rules) => {
  test.each([
    ["padded", "light", 0, 10],
    ["leather", "light", 0, 15],
    ["studded-leather", "light", -1, 20],
    ["chain-shirt", "light", -2, 25],
    ["hide", "medium", -3, 25],
    ["scale-mail", "medium", -4, 30],
    ["chainmail", "medium", -5, 40],
    ["breastplate", "medium", -4, 30],
    ["splint-mail", "heavy", -7, 45],
    ["banded-mail", "heavy", -6, 35],
    ["half-plate", "heavy", -7, 50],
    ["full-plate", "heavy", -6, 50],
  ])("%s is %s, %i and %i lb", (armor, category, checkPenalty, pounds) => {
    expect(readCharacter({ armor }, rules).armor).toMatchObject({ category, checkPenalty, pounds });
  });

  test.each([
    ["buckler", -1, 5],
    ["light-wooden", -1, 5],
    ["light-steel", -1, 6],
    ["heavy-wooden", -2, 10],
    ["heavy-steel", -2, 15],
    ["tower", -10, 45],
    ["Small steel shield", -1, 6],
    ["large-wooden", -2, 10],
  ])("a %s is %i and %i lb", (shield, checkPenalty, pounds) => {
    expect(readCharacter({ shield }, rules).shield).toMatchObject({ checkPenalty, pounds });
  });
});

test("3.5 scales the weight to the wearer", () => {
  const sizes = ["tiny", "small", "large", "huge", "gargantuan", "colossal"];
  const weights = sizes.map((size) => readCharacter({ size, armor: "full-plate" }, rules35).armor.pounds);
  expect(weights).toEqual([5, 25, 100, 250, 400, 600]);
});

test("masterwork is 1 better, and never a bonus", () => {
  const armors = ["Masterwork full plate", "masterwork-leather-armor", "none"];
  expect(armors.map((armor) => bonusWith({ armor }).total)).toEqual([-5, 0, 0]);
});

test("custom figures replace the table's", () => {
  const armor = { id: "full-plate", name: "Mithral plate", category: "medium", checkPenalty: -3 };
  expect(readCharacter({ armor }, rules35).armor).toMatchObject({ category: "medium", checkPenalty: -3, pounds: 50 });
  expect(bonusWith({ armor }).lines.at(-1)).toMatchObject({ label: "Mithral plate", value: -3 });
});

test("armor and shield add up, as many times as the skill says", () => {
  const actor = { armor: "breastplate", shield: "heavy-steel" };
  expect([0, 1, 2].map((armorPenalty) => bonusWith(actor, { armorPenalty }).total)).toEqual([0, -6, -12]);
});

test.each([
  [{ armor: "chain-shirt" }, -3, { "Chain shirt": "Medium load" }],
  [{ armor: "hide" }, -3, { "Medium load": "Hide" }],
  [{ armor: "chain-shirt", shield: "heavy-steel" }, -4, { "Medium load": "Chain shirt" }],
])("between %o and a medium load, only the worse counts", (worn, expected, suppressed) => {
  const { total, lines } = bonusWith({ ...worn, abilities: { str: 10 }, carriedPounds: 50 });
  const losers = lines.filter((line) => line.suppressedBy).map((line) => [line.label, line.suppressedBy]);
  expect([total, Object.fromEntries(losers)]).toEqual([expected, suppressed]);
});

describe("armor worn without proficiency", () => {
  const armor = { id: "chainmail", proficient: false };

  test("reaches every Strength and Dexterity skill, once", () => {
    const headers = [{ ability: "str" }, { ability: "dex" }, { ability: "int" }, { armorPenalty: 1 }];
    expect(headers.map((header) => bonusWith({ armor }, header).total)).toEqual([-5, -5, 0, -5]);
  });

  test("counts once on a task with a penalty of its own, for a built character or a printed total", () => {
    const { fixed } = sampleSkill({ fixed: { armorPenalty: 1 } });
    const actors = [{ armor }, { armor, bonus: -5 }, { armor: "chainmail" }, { armor: "chainmail", bonus: 0 }];
    expect(actors.map((actor) => bonusOf(fixed, {}, actor))).toEqual([-5, -5, -5, -5]);
  });
});
