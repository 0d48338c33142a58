import { expect, test } from "vitest";
import { whyBlocked } from "../testing/contests.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { influence } from "./animal-empathy.ts";

test("uses the DM's DC", () => {
  expect([17, 18].map((total) => outcomeAt(influence, { dc: 18 }, total).id)).toEqual(["failure", "success"]);
});

test.each([
  ["animal", 0],
  ["beast", -4],
  ["magical-beast", -4],
])("against %s is at %i", (creature, total) => {
  expect(bonusOf(influence, { creature }, { bonus: 0 })).toBe(total);
});

test("needs a view from within 30 ft", () => {
  expect(whyBlocked(influence, { distanceFeet: 30 })).toBeUndefined();
  expect(whyBlocked(influence, { distanceFeet: 31 })).toMatch(/30 ft/);
  expect(whyBlocked(influence, { unseen: true })).toMatch(/study/);
});

test("is for trained druids and rangers", () => {
  expect(whyBlocked(influence, {}, { bonus: 2, classes: { ranger: 1 } })).toBeUndefined();
  expect(whyBlocked(influence, {}, { bonus: 2, classes: { cleric: 1 } })).toMatch(/druid and ranger/);
  expect(whyBlocked(influence, {}, { classes: { druid: 1 } })).toMatch(/training/);
});
