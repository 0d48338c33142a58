import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf } from "../testing/helpers.ts";
import { open, skill } from "./open-lock.ts";

test("Nimble Fingers and Dexterity count, and armor does not", () => {
  const actor = { ranks: { "open-lock": 4 }, abilities: { dex: 16 }, feats: ["nimble-fingers"], armor: "chain-shirt" };
  expect(skillBonus(skill, actor).total).toBe(9);
});

test("masterwork tools open a good lock on a 20 with +8", () => {
  expect(check(open, { lock: "good", tools: "masterwork" }, { bonus: 8 }).odds().success).toBe(0.05);
});

test("tools count on a lock of any other DC too", () => {
  const plain = skill.tasks.find(({ id }) => id === "open-lock.check");
  expect(bonusOf(plain, { dc: 22, tools: "improvised" }, { bonus: 8 })).toBe(6);
});

test("the untrained are told to force the lock", () => {
  const attempt = check(open, {}, {});
  expect(attempt.blocked).toBeDefined();
  expect(attempt.notes.join()).toMatch(/force/);
});
