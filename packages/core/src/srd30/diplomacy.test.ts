import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { influence, negotiate, skill } from "./diplomacy.ts";

test("the two synergies stack, and a half-elf gains nothing", () => {
  expect(skillBonus(skill, { race: "half-elf", ranks: { bluff: 5, "sense-motive": 5 } }).total).toBe(4);
});

test("changing an attitude uses the DM's DC, and works untrained", () => {
  expect(check(influence, { dc: 20 }, { abilities: { cha: 18 } }).odds().success).toBe(0.25);
  expect(skill.gaps.join()).toMatch(/attitudes is missing/);
});

test("equal negotiators have even odds", () => {
  expect(check(negotiate, { opponentBonus: 4 }, { bonus: 4 }).odds().success).toBe(0.5);
});
