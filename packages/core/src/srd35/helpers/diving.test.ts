import { expect, test } from "vitest";
import { check } from "../../index.ts";
import { dcOf, outcomeAt } from "../../testing/helpers.ts";
import { dive } from "../tumble.ts";

test("the DC is 15, and 5 more for each whole 50 ft", () => {
  expect([49, 50, 99, 100].map((fallFeet) => dcOf(dive, { fallFeet }))).toEqual([15, 20, 20, 25]);
});

test.each([
  [10, 9, true],
  [10, 10, false],
  [59, 10, false],
  [60, 19, true],
  [60, 20, false],
])("a dive of %i ft into %i ft of water is forbidden: %s", (fallFeet, depthFeet, blocked) => {
  expect(Boolean(check(dive, { fallFeet, depthFeet }, { bonus: 0 }).blocked)).toBe(blocked);
});

test("a success takes no damage from any height", () => {
  expect(outcomeAt(dive, { fallFeet: 100, depthFeet: 40 }, 25)).toMatchObject({ damage: "", nonlethalDamage: "" });
});

test.each([
  [29, "", ""],
  [30, "1d3", ""],
  [40, "2d3", ""],
  [50, "2d3", "1d6"],
  [500, "2d3", "20d6"],
])("a failed dive of %i ft", (fallFeet, nonlethalDamage, damage) => {
  expect(outcomeAt(dive, { fallFeet, depthFeet: 200 }, 14)).toMatchObject({ id: "failure", damage, nonlethalDamage });
});
