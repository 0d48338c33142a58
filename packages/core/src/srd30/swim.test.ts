import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { resistFatigue, skill, swim } from "./swim.ts";

test("the water sets the DC", () => {
  expect(["calm", "rough", "stormy"].map((water) => dcOf(swim, { water }))).toEqual([10, 15, 20]);
  expect(check(swim, { water: "stormy" }).take(10).blocked).toBeUndefined();
});

test("a move swims a quarter of the speed, and a full round half", () => {
  expect([false, true].map((fullRound) => outcomeAt(swim, { fullRound }, 10).feet)).toEqual([7.5, 15]);
});

test("failing by 5 means going under", () => {
  expect([6, 5].map((total) => outcomeAt(swim, {}, total))).toMatchObject([
    { feet: 0, underwater: false },
    { id: "underwater", underwater: true },
  ]);
});

test("each round underwater is −1", () => {
  expect(bonusOf(swim, { roundsUnderwater: 3 }, {})).toBe(-3);
});

test("each whole 5 lb carried is −1, in place of armor and load", () => {
  expect([4, 5, 54].map((carriedPounds) => skillBonus(skill, { carriedPounds }).total)).toEqual([0, -1, -10]);
  expect(skillBonus(skill, { armor: "breastplate" }).total).toBe(-6);
});

test("a given weight replaces what a built character carries", () => {
  const bonus = (gearPounds) => bonusOf(swim, { gearPounds }, { carriedPounds: 32 });
  expect([undefined, 0, 10, 50].map(bonus)).toEqual([-6, 0, -2, -10]);
});

test("a printed total loses only a given weight", () => {
  const bonus = (gearPounds) => bonusOf(swim, { gearPounds }, { bonus: 6, carriedPounds: 32 });
  expect([undefined, 10].map(bonus)).toEqual([6, 4]);
});

test("each hour is DC 20 or 1d6 subdual damage, and only there does Endurance help", () => {
  expect([20, 19].map((total) => outcomeAt(resistFatigue, {}, total).nonlethalDamage)).toEqual(["", "1d6"]);
  expect([resistFatigue, swim].map((task) => bonusOf(task, { gearPounds: 5 }, { feats: ["endurance"] }))).toEqual([
    3, -1,
  ]);
});

test("no check takes 20, not even the plain one, because failure risks sinking", () => {
  expect(skill.tasks.filter((task) => !check(task, {}, { bonus: 5 }).take(20).blocked)).toEqual([]);
});
