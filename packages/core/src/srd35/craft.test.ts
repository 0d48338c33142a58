import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { earn, make, repair } from "./craft.ts";

const JOB = { dc: 15, priceGp: 60 };

describe("the DC", () => {
  test.each([
    [{ dc: 23 }, 23],
    [{ dc: 15, accelerated: true }, 25],
    [{ item: "very-simple" }, 5],
    [{ item: "typical" }, 10],
    [{ item: "high-quality" }, 15],
    [{ item: "complex" }, 20],
    [{ item: "armor", armorBonus: 8 }, 18],
    [{ item: "bow", strengthRating: 3 }, 12],
    [{ item: "composite-bow" }, 15],
    [{ item: "composite-bow", strengthRating: 3 }, 21],
    [{ item: "crossbow" }, 15],
    [{ item: "simple-weapon" }, 12],
    [{ item: "martial-weapon" }, 15],
    [{ item: "exotic-weapon" }, 18],
    [{ item: "masterwork-tool" }, 20],
  ])("%j is %i, to make or to repair", (inputs, dc) => {
    expect([dcOf(make, inputs), dcOf(repair, inputs)]).toEqual([dc, dc]);
  });

  test.each([
    ["acid", 15, 10],
    ["alchemists-fire", 20, 20],
    ["smokestick", 20, 20],
    ["tindertwig", 20, 1],
    ["antitoxin", 25, 50],
    ["sunrod", 25, 2],
    ["tanglefoot-bag", 25, 50],
    ["thunderstone", 25, 30],
    ["masterwork-weapon", 20, 300],
    ["masterwork-double-weapon", 20, 600],
    ["masterwork-ammunition", 20, 6],
    ["masterwork-armor", 20, 150],
  ])("%s is %i, and priced at %i gp", (item, dc, gp) => {
    expect(dcOf(make, { item })).toBe(dc);
    expect(outcomeAt(make, { item }, dc - 1)).toMatchObject({ remainingSp: gp * 10, materialsGp: gp / 3 });
  });
});

describe("progress", () => {
  test.each([
    [10, { id: "ruined", progressSp: 0, ruinedGp: 10, remainingSp: 600 }],
    [11, { id: "failure", progressSp: 0, ruinedGp: 0 }],
    [14, { id: "failure", days: 7 }],
    [15, { id: "progress", progressSp: 225, remainingSp: 375, materialsGp: 20 }],
    [39, { finished: false, remainingSp: 15 }],
    [40, { finished: true, remainingSp: 0, days: 7 }],
    [79, { days: 7 }],
    [80, { days: 3.5, text: "Finishes the work in 1/2 of a week." }],
    [120, { days: 7 / 3 }],
  ])("a result of %i on a 60 gp item of DC 15", (total, outcome) => {
    expect(outcomeAt(make, JOB, total)).toMatchObject(outcome);
  });

  test("a day's progress is in copper", () => {
    const inputs = { ...JOB, period: "day" };
    expect(outcomeAt(make, inputs, 17)).toMatchObject({ progressSp: 25.5, remainingSp: 574.5, days: 1 });
    expect(check(make, inputs).time.text).toBe("1 day");
  });

  test("earlier progress counts, up to the price", () => {
    expect(outcomeAt(make, { ...JOB, earlierProgressSp: 375 }, 15).finished).toBe(true);
    expect(outcomeAt(make, { ...JOB, earlierProgressSp: 374.9 }, 15).remainingSp).toBe(0.1);
    expect(check(make, { ...JOB, earlierProgressSp: 600 }).blocked.reason).toMatch(/already/);
  });

  test("working faster multiplies by the higher DC", () => {
    expect(outcomeAt(make, { dc: 15, priceGp: 100, accelerated: true }, 25).progressSp).toBe(625);
  });

  test("a DC below 0 never undoes work", () => {
    expect(outcomeAt(make, { ...JOB, situationalModifier: -20 }, 5).progressSp).toBe(0);
  });

  test("a repair costs a fifth of the price", () => {
    const inputs = { dc: 15, priceGp: 150 };
    expect(outcomeAt(repair, inputs, 19)).toMatchObject({ materialsGp: 30, remainingSp: 15 });
    expect(outcomeAt(repair, inputs, 20).finished).toBe(true);
    expect(outcomeAt(repair, inputs, 10).ruinedGp).toBe(15);
  });

  test("the risk to materials forbids taking 20", () => {
    expect(check(make).take(20).blocked.reason).toMatch(/cost/);
  });
});

describe("alchemy", () => {
  test.each([
    [{ wizard: 1 }, false],
    [{ fighter: 9 }, true],
    [{ ranger: 3 }, true],
    [{ ranger: 4 }, false],
    [{ paladin: 4 }, false],
  ])("for %j, blocked is %s", (classes, blocked) => {
    for (const inputs of [{ item: "acid" }, { specialty: "alchemy" }]) {
      expect(Boolean(check(make, inputs, { classes }).blocked)).toBe(blocked);
    }
  });

  test("assumes a spellcaster where no class is given, and needs equipment", () => {
    expect(check(make, { item: "acid" }).notes.join()).toMatch(/spellcaster.*assumes one/);
    expect(check(make, { item: "acid", tools: "improvised" }).blocked.reason).toMatch(/equipment/);
  });

  test("a gnome gains 2 once, and only on alchemy", () => {
    const alchemist = { race: "gnome", ranks: { "craft:alchemy": 4 } };
    expect(bonusOf(earn, {}, alchemist)).toBe(6);
    expect(bonusOf(make, { item: "acid" }, alchemist)).toBe(6);
    expect(bonusOf(make, { item: "acid" }, { race: "gnome" })).toBe(2);
    expect(bonusOf(make, { item: "acid" }, { race: "gnome", bonus: 6 })).toBe(6);
    expect(bonusOf(make, { item: "bow" }, { race: "gnome" })).toBe(0);
  });
});

test("another listed trade cannot make an item, and one of the DM's making is trusted", () => {
  const bowyer = { ranks: { "craft:bowmaking": 4 } };
  expect(["bow", "crossbow"].map((item) => bonusOf(make, { item }, bowyer))).toEqual([4, 0]);
  expect(check(make, { item: "crossbow", specialty: "bowmaking" }, bowyer).blocked.reason).toMatch(
    /Craft \(weaponsmithing\)/,
  );
  expect(check(make, { item: "bow" }, bowyer)).toMatchObject({ blocked: undefined, bonus: { total: 4 } });
  const untrained = check(make, { item: "crossbow", specialty: "weaponsmithing" }, bowyer);
  expect(untrained).toMatchObject({ blocked: undefined, bonus: { total: 0 } });
  const smith = check(make, { item: "crossbow", specialty: "blacksmithing" }, { ranks: { "craft:blacksmithing": 4 } });
  expect(smith.blocked).toBeUndefined();
  expect(smith.notes.join()).toMatch(/serves as Craft \(weaponsmithing\)/);
});

test("tools and a dwarf's knack count, and a week's trade earns half the result", () => {
  expect(bonusOf(make, { tools: "masterwork", stoneOrMetal: true }, { race: "dwarf" })).toBe(4);
  expect(bonusOf(earn, { tools: "improvised" }, { bonus: 5 })).toBe(3);
  expect(outcomeAt(earn, {}, 19).gp).toBe(9);
});
