import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf } from "../testing/helpers.ts";
import { hide, skill } from "./hide.ts";

test("size runs from +16 to −16", () => {
  const sizes = ["fine", "diminutive", "tiny", "small", "medium", "large", "huge", "gargantuan", "colossal"];
  expect(sizes.map((size) => skillBonus(skill, { size }).total)).toEqual([16, 12, 8, 4, 0, -4, -8, -12, -16]);
});

test("a printed total already holds the size, and armor counts", () => {
  expect(skillBonus(skill, { bonus: 7, race: "gnome" }).total).toBe(7);
  expect(skillBonus(skill, { race: "gnome", armor: "chain-shirt" }).total).toBe(2);
});

test("pace costs 0, 5 or 20", () => {
  expect(["half", "full", "running"].map((pace) => bonusOf(hide, { pace }, { bonus: 0 }))).toEqual([0, -5, -20]);
});

test("distance and distraction lower the observer's total", () => {
  const attempt = check(hide, { opponentBonus: 6, distanceFeet: 39, opponentDistracted: true });
  expect(attempt.opponent.total).toBe(-2);
  expect([7, 8].map((die) => attempt.resolve({ die, opponentDie: 10 }).success)).toEqual([false, true]);
});
