import { describe, expect, test } from "vitest";
import { check, InputError } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { readCharacter } from "./character.ts";

const bardic = srd35.task("knowledge.bardic");
const wildEmpathy = srd35.task("diplomacy.wild-empathy");

describe("bardic knowledge and wild empathy", () => {
  test("bardic knowledge has four DCs, and is only a bard's", () => {
    const rows = ["common", "uncommon", "obscure", "extremely-obscure"];
    expect(rows.map((obscurity) => dcOf(bardic, { obscurity }))).toEqual([10, 20, 25, 30]);
    expect(check(bardic, {}, { classes: { wizard: 5 } }).blocked).toBeDefined();
  });

  test("it adds level, Intelligence and the synergy of history, and allows no take", () => {
    const bard = (ranks) => ({ classes: { bard: 5 }, abilities: { int: 14 }, ranks: { "knowledge:history": ranks } });
    expect([4, 5].map((ranks) => bonusOf(bardic, {}, bard(ranks)))).toEqual([7, 9]);
    expect(check(bardic, {}, bard(5)).take(10).blocked).toBeDefined();
  });

  test.each([
    [bardic, "bardic-knowledge", "foxs-cunning"],
    [wildEmpathy, "wild-empathy", "eagles-splendor"],
  ])("a printed total serves in place of the parts, whatever the classes (%#)", (task, key, spell) => {
    const actor = {
      totals: { [key]: 11, diplomacy: 3, knowledge: 3 },
      ranks: { "handle-animal": 5, "knowledge:history": 5 },
      classes: { fighter: 1 },
      magicItems: ["stone-of-good-luck"],
    };
    const attempt = check(task, {}, actor);
    expect([attempt.bonus.total, attempt.blocked]).toEqual([11, undefined]);
    expect(attempt.notes.join()).not.toContain("adds nothing");
    expect(bonusOf(task, {}, { ...actor, affectedBy: [spell, "heroism"] })).toBe(13);
    // A negative level is −1 on the check, and lowers the level that the check adds.
    expect(bonusOf(task, {}, { ...actor, affectedBy: ["negative-level:1"] })).toBe(9);
  });
});

test.each([
  [3, 100],
  [4, 80],
  [5, 80],
  [6, 70],
  [19, 10],
  [20, 0],
])("beside a wall, a monk of level %i falls 100 ft as %i", (monk, feet) => {
  for (const id of ["jump.down", "tumble.soften-fall"]) {
    const fall = (nearWall, total) =>
      outcomeAt(srd35.task(id), { fallFeet: 100, nearWall }, total, { classes: { monk } });
    const falls = [fall(true, 14), fall(true, 15), fall(false, 14)];
    expect(falls.map(({ effectiveFeet }) => effectiveFeet)).toEqual([feet, Math.max(0, feet - 10), 100]);
  }
});

describe("special materials", () => {
  test.each([
    ["armor", "mithral full plate", "medium", -3, 25],
    ["armor", "elven chain", "light", -2, 20],
    ["armor", "masterwork mithral breastplate", "light", -1, 15],
    ["armor", "mithral shirt", "light", 0, 10],
    ["armor", "mithral chain shirt", "light", 0, 12.5],
    ["armor", "dragonhide plate", "heavy", -5, 50],
    ["armor", "adamantine breastplate", "medium", -3, 30],
    ["shield", "darkwood tower shield", "light", -8, 22.5],
    ["shield", "darkwood buckler", "light", 0, 2.5],
  ])("%s %s", (field, id, category, checkPenalty, pounds) => {
    expect(readCharacter({ [field]: id }, srd35.rules)[field]).toMatchObject({ category, checkPenalty, pounds });
  });

  test("mithral is for metal, and darkwood for wooden shields", () => {
    for (const actor of [
      { armor: "mithral-leather" },
      { armor: "darkwood-full-plate" },
      { shield: "darkwood-heavy-steel" },
    ])
      expect(() => readCharacter(actor, srd35.rules)).toThrow(InputError);
  });
});

test.each([
  [{ classes: { wizard: 3 }, feats: [] }, -6],
  [{ classes: { barbarian: 3 }, feats: [] }, -6],
  [{ classes: { barbarian: 3 }, feats: [], armor: "mithral-full-plate" }, 0],
  [{ classes: { barbarian: 3 }, feats: ["Armor Proficiency (heavy)"] }, 0],
  [{ classes: { wizard: 3, cleric: 1 }, feats: [] }, 0],
  [{ classes: { cleric: 1 }, feats: [], shield: "tower" }, -10],
  [{ classes: { wizard: 3, warlock: 1 }, feats: [] }, 0],
  [{ classes: { wizard: 3 } }, 0],
  [{ feats: [] }, 0],
  [{ classes: { wizard: 3 }, feats: [], armor: { id: "full-plate", proficient: true } }, 0],
])("armor proficiency: %j in full plate rides at %i", (actor, bonus) => {
  for (const ruleset of [srd30, srd35])
    expect(bonusOf(ruleset.task("ride.stay-in-saddle"), {}, { armor: "full-plate", ...actor })).toBe(bonus);
});

test.each([
  ["spellcraft.identify-potion", { fighter: 4 }, {}, 35],
  ["spellcraft.identify-potion", { fighter: 4 }, { unfamiliarMagic: false }, 25],
  ["spellcraft.identify-potion", { ranger: 3 }, {}, 35],
  ["spellcraft.identify-potion", { ranger: 4 }, {}, 25],
  ["spellcraft.identify-potion", { fighter: 4, warlock: 1 }, {}, 25],
  ["spellcraft.identify-potion", {}, {}, 25],
  ["psicraft.identify-tattoo", { wizard: 4 }, {}, 35],
])("Known Lands %s for %j with %j is DC %i", (id, classes, inputs, dc) => {
  expect(dcOf(knownLands.task(id), inputs, { bonus: 0, classes })).toBe(dc);
});

test("3.0's bardic knowledge follows 3.5, without its synergy", () => {
  const bard = { classes: { bard: 5 }, abilities: { int: 14 }, ranks: { "knowledge:history": 5 } };
  const attempt = check(srd30.task("knowledge.bardic"), {}, bard);
  expect([attempt.bonus.total, attempt.task.cite]).toEqual([7, "3.5 SRD, Bardic Knowledge"]);
});
