import { expect, test } from "vitest";
import { averageAmount, check } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { estimate } from "./appraise.ts";

test.each([
  ["common", 12, [90, 110, ""]],
  ["common", 11, [50, 150, "2d6+3"]],
  ["rare", 15, [70, 130, "2d4+5"]],
  ["rare", 14, [0, 0, ""]],
  ["very-rare", 20, [70, 130, "2d4+5"]],
  ["very-rare", 19, [0, 0, ""]],
])("a %s item, on a result of %i, is valued at %j", (rarity, total, range) => {
  const { lowPercent, highPercent, tenthsOfValue } = outcomeAt(estimate, { rarity }, total);
  expect([lowPercent, highPercent, tenthsOfValue]).toEqual(range);
});

test.each([
  ["common", 12, "close"],
  ["common", 11, "failure"],
  ["rare", 15, "rough"],
  ["rare", 14, "failure"],
])("untrained, a %s item on a %i is %s", (rarity, die, id) => {
  expect(check(estimate, { rarity }).resolve({ die }).outcome.id).toBe(id);
});

test("the dice of an estimate average the true value", () => {
  expect(averageAmount(outcomeAt(estimate, { rarity: "rare" }, 15).tenthsOfValue).value).toBe(10);
});

test("the glass, the scale and a dwarf's eye stack", () => {
  const inputs = { magnifyingGlass: true, merchantsScale: true, stoneOrMetal: true };
  expect(bonusOf(estimate, inputs, { race: "dwarf" })).toBe(6);
  expect(bonusOf(estimate, inputs, {})).toBe(4);
});

test("takes a minute, once", () => {
  expect(check(estimate)).toMatchObject({ time: { rounds: 10 }, retry: { kind: "never" } });
});
