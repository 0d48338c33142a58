import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { skill as pickPocket } from "../srd30/pick-pocket.ts";
import { skill as tumble30 } from "../srd30/tumble.ts";
import { skill as jump, leap } from "../srd35/jump.ts";
import { useScroll } from "../srd35/use-magic-device.ts";

const HALFLING = {
  race: "halfling",
  abilities: { str: 14 },
  ranks: { jump: 4.5, tumble: 5 },
  feats: ["acrobatic", "Skill Focus (Jump)", "run"],
  armor: "chain-shirt",
};

describe("a built character", () => {
  test("has a line for each part of the total", () => {
    const { total, lines } = skillBonus(jump, HALFLING);
    expect(Object.fromEntries(lines.map(({ label, value }) => [label, value]))).toEqual({
      "Jump ranks": 4,
      "Strength 14": 2,
      Speed: -6,
      Halfling: 2,
      Acrobatic: 2,
      "5 ranks in Tumble": 2,
      "Skill Focus": 3,
      "Chain shirt": -2,
    });
    expect(total).toBe(7);
  });

  test("rounds an ability modifier down, and takes a missing score as 10", () => {
    const totals = [1, 9, 10, 11, 12, 45, undefined].map((str) => skillBonus(jump, { abilities: { str } }).total);
    expect(totals).toEqual([-5, -1, 0, 0, 1, 17, 0]);
  });

  test("gains 2 from Skill Focus in 3.0, for the named skill only", () => {
    const total = (feat) => skillBonus(tumble30, { feats: [feat] }).total;
    expect(["skill-focus:tumble", "skill-focus:jump"].map(total)).toEqual([2, 0]);
  });
});

describe("a printed total", () => {
  test("gives the same check as the character that it was printed from", () => {
    const printed = { ...HALFLING, totals: { jump: 7 } };
    expect([HALFLING, printed].map((actor) => check(leap, {}, actor).bonus.total)).toEqual([11, 11]);
  });

  test("gains only `bonuses`", () => {
    const { lines } = skillBonus(jump, { ...HALFLING, bonus: 1, bonuses: [{ skill: "jump", value: 10 }] });
    expect(lines.map(({ value }) => value)).toEqual([1, 10]);
  });

  test("`bonus` overrides `totals`, which overrides `ranks`, even at 0", () => {
    const ranks = { jump: 9 };
    expect(skillBonus(jump, { ranks, totals: { jump: 5 }, bonus: 0 }).total).toBe(0);
    expect(skillBonus(jump, { ranks, totals: { jump: 0 } }).total).toBe(0);
    expect(skillBonus(jump, { ranks, totals: { listen: 5 } }).total).toBe(9);
  });

  test("counts as training, in its own skill only", () => {
    const blocked = (actor) => Boolean(check(useScroll, {}, actor).blocked);
    const actors = [{ bonus: -2 }, { totals: { "use-magic-device": 0 } }, { totals: { listen: 9 } }];
    expect(actors.map(blocked)).toEqual([false, false, true]);
  });

  test("hides its ranks, so it earns no synergy and says so", () => {
    const { total, notes } = skillBonus(jump, { totals: { tumble: 20 } });
    expect([total, notes]).toEqual([0, ["Assumes fewer than 5 ranks in Tumble."]]);
    expect(skillBonus(jump, { totals: { tumble: 20 }, ranks: { tumble: 5 } })).toMatchObject({ total: 2, notes: [] });
  });
});

test("a renamed skill answers to both names, and the better figure counts", () => {
  expect(skillBonus(pickPocket, { totals: { "Sleight of Hand": 7 } }).total).toBe(7);
  const { total, notes } = skillBonus(pickPocket, { ranks: { "pick-pocket": 3, "sleight-of-hand": 5 } });
  expect(total).toBe(5);
  expect(notes.join()).toMatch(/the better counts/);
});
