import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { dcOf } from "../testing/helpers.ts";
import { findOut, hearNews, skill } from "./gather-information.ts";

test("a half-elf, Investigator and local knowledge stack", () => {
  expect(skillBonus(skill, { race: "half-elf", feats: ["investigator"], ranks: { "knowledge:local": 5 } }).total).toBe(
    6,
  );
  expect(skillBonus(skill, { ranks: { "knowledge:history": 5 } }).total).toBe(0);
});

test("the news is DC 10, and anything specific at least 15", () => {
  expect([dcOf(hearNews), dcOf(findOut), dcOf(findOut, { dc: 30 })]).toEqual([10, 15, 30]);
  expect(() => check(findOut, { dc: 14 })).toThrow(/dc/);
});

test("takes 1d4+1 hours, with no taking 20", () => {
  expect(check(hearNews).time.text).toBe("1d4+1 hours");
  expect(check(hearNews).take(20).blocked.reason).toMatch(/cost/);
});
