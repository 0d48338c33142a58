import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { climb, skill } from "./climb.ts";

test("each surface has its DC", () => {
  const table = {
    slope: 0,
    "knotted-rope-and-wall": 0,
    "rope-and-wall": 5,
    "knotted-rope": 5,
    "rope-trick": 5,
    ledges: 10,
    handholds: 15,
    rope: 15,
    "narrow-holds": 20,
    rough: 25,
    overhang: 25,
  };
  expect(Object.keys(table).map((surface) => dcOf(climb, { surface }))).toEqual(Object.values(table));
  expect(check(climb, { surface: "smooth" }).blocked).toBeDefined();
});

test("a chimney, a corner and a slippery surface add up", () => {
  const cases = [
    { chimney: true },
    { corner: true },
    { slippery: true },
    { chimney: true, corner: true, slippery: true },
  ];
  expect(cases.map((inputs) => dcOf(climb, inputs))).toEqual([10, 15, 25, 10]);
});

test("a move climbs a quarter of the speed, and a full round half", () => {
  expect([false, true].map((fullRound) => outcomeAt(climb, { fullRound }, 20).feet)).toEqual([7.5, 15]);
  expect([false, true].map((fullRound) => check(climb, { fullRound }).time.rounds)).toEqual([0.5, 1]);
});

test("failing by 5 is a fall", () => {
  expect(outcomeAt(climb, { fallFeet: 40 }, 16)).toMatchObject({ feet: 0, falls: false, damage: "" });
  expect(outcomeAt(climb, { fallFeet: 40 }, 15)).toMatchObject({ falls: true, damage: "4d6" });
});

test("Use Rope helps only on a rope, and a kit anywhere", () => {
  const actor = { ranks: { "use-rope": 5 } };
  expect(["knotted-rope", "rough"].map((surface) => bonusOf(climb, { surface, climbersKit: true }, actor))).toEqual([
    4, 2,
  ]);
});

test("a halfling gains +2, and a climb speed nothing", () => {
  expect(skillBonus(skill, { race: "halfling", climbSpeed: 20 }).total).toBe(2);
  expect(check(climb, {}, { climbSpeed: 20 }).notes.join()).toMatch(/no rule for a climb speed/);
});

test("no check takes 20, not even the plain one, because failure risks a fall", () => {
  expect(skill.tasks.filter((task) => !check(task, {}, { bonus: 5 }).take(20).blocked)).toEqual([]);
});
