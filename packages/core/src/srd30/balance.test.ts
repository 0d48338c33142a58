import { expect, test } from "vitest";
import { check, skillBonus, skillEffects } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { narrow, skill, uneven } from "./balance.ts";

test.each([
  [0, 20],
  [1.9, 20],
  [2, 15],
  [6.5, 15],
  [7, 10],
  [12, 10],
])("a width of %d in is DC %i", (widthInches, dc) => {
  expect(dcOf(narrow, { widthInches })).toBe(dc);
});

test("anything wider than 12 in needs no check", () => {
  expect([12, 12.5].map((widthInches) => Boolean(check(narrow, { widthInches }).automatic))).toEqual([false, true]);
});

test("an angle and a slippery surface each add 5, on a beam or an uneven floor", () => {
  expect(dcOf(narrow, { widthInches: 7, sloped: true, slipperiness: "severe" })).toBe(20);
  expect([dcOf(uneven), dcOf(uneven, { sloped: true })]).toEqual([10, 15]);
});

test("success is half speed, failure is no move, and failure by 5 is a fall", () => {
  expect(outcomeAt(uneven, {}, 10)).toMatchObject({ feet: 15, falls: false });
  expect(outcomeAt(uneven, {}, 6)).toMatchObject({ feet: 0, falls: false });
  expect(outcomeAt(uneven, { fallFeet: 25 }, 5)).toMatchObject({ falls: true, damage: "2d6" });
  expect(check(uneven).take(20).blocked).toBeDefined();
});

test("full speed is −5", () => {
  expect(bonusOf(narrow, { accelerated: true }, { bonus: 0 })).toBe(-5);
  expect(outcomeAt(narrow, { accelerated: true }, 15, { speed: 20 }).feet).toBe(20);
});

test("the check after damage is a reaction that moves no one", () => {
  expect(check(narrow, { tookDamage: true }).time.rounds).toBe(0);
  expect(outcomeAt(narrow, { tookDamage: true }, 15)).toMatchObject({ id: "success", feet: 0 });
  expect([11, 10].map((total) => outcomeAt(narrow, { tookDamage: true }, total).falls)).toEqual([false, true]);
});

test("5 ranks keep the Dexterity bonus, but attackers still gain +2", () => {
  const values = (balance) => skillEffects(skill, { ranks: { balance } }).map(({ value }) => value);
  expect([values(4.5), values(5)]).toEqual([
    [0, 2],
    [1, 2],
  ]);
});

test("Tumble and armor change the bonus", () => {
  expect(skillBonus(skill, { ranks: { tumble: 5 }, armor: "studded-leather" }).total).toBe(1);
});

test("no check takes 20, not even the plain one, because failure risks a fall", () => {
  expect(skill.tasks.filter((task) => !check(task, {}, { bonus: 5 }).take(20).blocked)).toEqual([]);
});

test("the check after damage must be rolled", () => {
  expect([false, true].map((tookDamage) => check(narrow, { tookDamage }).take(10).total)).toEqual([10, undefined]);
});
