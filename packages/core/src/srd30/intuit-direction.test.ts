import { expect, test } from "vitest";
import { check } from "../index.ts";
import { outcomeAt } from "../testing/helpers.ts";
import { findNorth, skill } from "./intuit-direction.ts";

test("DC 15 finds north, in a minute and in secret, for the trained", () => {
  expect([14, 15].map((total) => outcomeAt(findNorth, {}, total).id)).toEqual(["failure", "success"]);
  expect(check(findNorth, {}, { bonus: 1 })).toMatchObject({ secret: true, time: { rounds: 10 } });
  expect(check(findNorth).blocked.reason).toMatch(/training/);
});

test("a natural 1 misleads even an expert", () => {
  const attempt = check(findNorth, {}, { bonus: 20 });
  expect(attempt.resolve({ die: 1 })).toMatchObject({ success: false, outcome: { misled: true } });
  expect(attempt.odds().success).toBe(0.95);
});

test("the day's roll stands in for the die, a 1 included", () => {
  const idAfter = (earlierDie, die) => check(findNorth, { earlierDie }, { bonus: 5 }).resolve({ die }).outcome.id;
  expect([idAfter(10, 1), idAfter(9, 20), idAfter(1, 20)]).toEqual(["success", "failure", "misled"]);
});

test.each(skill.tasks)("$id refuses taking 20", (task) => {
  expect(check(task, {}, { bonus: 5 }).take(20).blocked).toBeDefined();
});
