import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { outcomeAt } from "../testing/helpers.ts";
import { past, skill, through } from "./tumble.ts";

test.each([
  ["past", 15, past],
  ["through", 25, through],
])("tumbling %s foes covers 20 ft either way, and provokes below %i", (_, dc, task) => {
  expect(outcomeAt(task, {}, dc)).toMatchObject({ feet: 20, provokes: false, stopped: false });
  expect(outcomeAt(task, {}, dc - 1)).toMatchObject({ feet: 20, provokes: true, stopped: false });
});

test("armor that slows forbids every use, even to a dwarf", () => {
  const dwarf = { bonus: 5, race: "dwarf", armor: "hide" };
  expect(skill.tasks.filter((task) => !check(task, {}, dwarf).blocked)).toEqual([]);
});

test("a medium load forbids it, and light armor and a shield do not", () => {
  const actor = { bonus: 5, abilities: { str: 10 }, armor: "chain-shirt", shield: "buckler" };
  const blocked = (carriedPounds) => Boolean(check(past, {}, { ...actor, carriedPounds }).blocked);
  expect([33, 34].map(blocked)).toEqual([false, true]);
});

test("needs training, and allows no taking 10 among foes", () => {
  expect(check(past).blocked.reason).toMatch(/training/);
  expect(check(past, {}, { bonus: 5 }).take(10).blocked.reason).toMatch(/threatened/);
});

test("5 ranks in Jump add 2", () => {
  expect([4.5, 5].map((jump) => skillBonus(skill, { ranks: { tumble: 1, jump } }).total)).toEqual([1, 3]);
});
