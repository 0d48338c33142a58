import { expect, test } from "vitest";
import { check } from "../index.ts";
import { outcomeAt } from "../testing/helpers.ts";
import { earn, skill } from "./profession.ts";

test("a week earns half the result, and the untrained earn 1 sp a day", () => {
  expect(outcomeAt(earn, {}, 21).gp).toBe(10);
  expect(check(earn).resolve({ die: 20 }).outcome).toMatchObject({ gp: 0, spPerDay: 1 });
});

test("a specific task needs training, and can be tried again", () => {
  const specific = skill.tasks.find(({ id }) => id === "profession.check");
  expect(check(specific).blocked.reason).toMatch(/needs training/);
  expect(check(specific, { dc: 25 }, { bonus: 5 }).take(20).success).toBe(true);
});
