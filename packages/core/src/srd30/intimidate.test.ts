import { expect, test } from "vitest";
import { skillBonus } from "../index.ts";
import { skill } from "./intimidate.ts";

test("adds Charisma and the Bluff synergy, untrained", () => {
  expect(skillBonus(skill, { abilities: { cha: 14 }, ranks: { bluff: 5 } }).total).toBe(4);
  expect(skillBonus(skill, { ranks: { bluff: 4 } }).total).toBe(0);
});

test("has only the general tasks, and says why", () => {
  expect(skill.tasks.map(({ id }) => id)).toEqual(["intimidate.check", "intimidate.aid"]);
  expect(skill.gaps.join()).toMatch(/missing/);
});
