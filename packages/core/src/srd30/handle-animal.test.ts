import { expect, test } from "vitest";
import { check, skillEffects } from "../index.ts";
import { dcOf } from "../testing/helpers.ts";
import { handle, push, rear, skill, teach, train } from "./handle-animal.ts";

const HANDLER = { ranks: { "handle-animal": 3 } };

test("the table of DCs", () => {
  expect([handle, push, teach].map((task) => dcOf(task))).toEqual([10, 15, 15]);
  expect(dcOf(teach, { unusual: true })).toBe(20);
  expect([rear, train].map((task) => dcOf(task, { hitDice: 3 }))).toEqual([18, 23]);
  expect([rear, train].map((task) => dcOf(task, { hitDice: 3, notAnimal: true }))).toEqual([23, 28]);
});

test.each([
  [teach, "2 months"],
  [train, "2 months"],
  [rear, "1 year"],
])("long task %# has one unbroken try", (task, text) => {
  expect(check(task, {}, HANDLER)).toMatchObject({ time: { text }, retry: { kind: "never" } });
  expect(check(task, { interrupted: true }, HANDLER).blocked.reason).toMatch(/interrupted/);
});

test("teaches three animals at once, of one kind for each rank", () => {
  expect(check(teach, { animals: 3 }, HANDLER).blocked).toBeUndefined();
  expect(check(teach, { animals: 4 }, HANDLER).blocked.reason).toMatch(/three/);
  expect(skillEffects(skill, HANDLER)).toMatchObject([{ id: "animal-types", value: 3 }]);
});

test("needs training", () => {
  expect(check(handle).blocked.reason).toMatch(/training/);
});

test("a fraction of a Hit Die adds nothing", () => {
  expect([0.5, 1].map((hitDice) => dcOf(rear, { hitDice }))).toEqual([15, 16]);
});
