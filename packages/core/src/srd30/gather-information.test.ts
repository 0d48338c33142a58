import { expect, test } from "vitest";
import { skillBonus } from "../index.ts";
import { skill } from "./gather-information.ts";

test("adds Charisma, and none of the 3.5 bonuses", () => {
  expect(skillBonus(skill, { race: "half-elf", abilities: { cha: 14 }, ranks: { "knowledge:local": 5 } }).total).toBe(
    2,
  );
});

test("has only the general tasks, and says why", () => {
  expect(skill.tasks.map(({ id }) => id)).toEqual(["gather-information.check", "gather-information.aid"]);
  expect(skill.gaps.join()).toMatch(/missing/);
});
