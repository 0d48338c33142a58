import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { hear, skill } from "../srd35/listen.ts";

const withBonuses = (rows, actor = {}) =>
  skillBonus(skill, {
    ...actor,
    bonuses: rows.map(([value, type, label]) => ({ skill: "listen", value, type, label })),
  });
const losers = ({ lines }) => lines.filter((line) => line.suppressedBy).map((line) => [line.label, line.suppressedBy]);

test("of one named type only the largest counts, and the others stay in the lines", () => {
  const bonus = withBonuses([
    [2, "competence", "Song"],
    [5, "Competence", "Ring"],
    [1, "luck", "Stone"],
  ]);
  expect(bonus.total).toBe(6);
  expect(losers(bonus)).toEqual([["Song", "Ring"]]);
});

test("of two equal bonuses the first counts", () => {
  const bonus = withBonuses([
    [2, "morale", "Song"],
    [2, "morale", "Banner"],
  ]);
  expect([bonus.total, losers(bonus)]).toEqual([2, [["Banner", "Song"]]]);
});

test.each([undefined, "untyped", "synergy", "circumstance"])("%s bonuses stack, unless they share a source", (type) => {
  const total = (second) =>
    withBonuses([
      [2, type, "Horn"],
      [3, type, second],
    ]).total;
  expect([total("Cup"), total("horn")]).toEqual([5, 3]);
});

test("bonuses with no label count as different sources", () => {
  expect(withBonuses([[2], [2]]).total).toBe(4);
});

test("a bonus does not hide a penalty of its type", () => {
  expect(
    withBonuses([
      [4, "morale", "Song"],
      [-2, "morale", "Fear"],
    ]).total,
  ).toBe(2);
});

test("a race's bonus competes with another racial bonus", () => {
  const bonus = withBonuses([[4, "racial", "Keen ears"]], { race: "elf" });
  expect([bonus.total, losers(bonus)]).toEqual([4, [["Elf", "Keen ears"]]]);
});

test("conditions, helpers and an item's circumstance bonus all count", () => {
  const bonuses = [{ skill: "listen", value: 2, type: "circumstance", label: "Ear trumpet" }];
  expect(check(hear, { conditions: "favorable", helpers: 1 }, { bonuses }).bonus.total).toBe(6);
});

test('a bonus reaches its own skill, or every skill when it names "all"', () => {
  const total = (name) => skillBonus(skill, { bonuses: [{ skill: name, value: 3 }] }).total;
  expect(["Listen", "all", "spot"].map(total)).toEqual([3, 3, 0]);
});
