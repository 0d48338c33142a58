import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf } from "../testing/helpers.ts";
import { skill, sneak } from "./move-silently.ts";

test("half speed is free, full speed is −5 and running is −20", () => {
  expect(["half", "full", "running"].map((pace) => bonusOf(sneak, { pace }, { bonus: 0 }))).toEqual([0, -5, -20]);
});

test("distance, doors and walls lower the listener, once", () => {
  const attempt = check(sneak, { opponentBonus: 4, distanceFeet: 29, doors: 1, stoneWalls: 1 }, { bonus: 6 });
  expect([attempt.bonus.total, attempt.opponent.total]).toEqual([6, -18]);
});

test("the sneaker is heard when the listener's result is higher", () => {
  const attempt = check(sneak, { opponentBonus: 2 }, { bonus: 3 });
  const texts = [11, 12].map((opponentDie) => attempt.resolve({ die: 10, opponentDie }).outcome.text);
  expect(texts).toEqual(["Goes unheard.", "Is heard."]);
});

test("a sneaker may take 10, and not 20", () => {
  expect(check(sneak).take(10).total).toBe(10);
  expect(check(sneak).take(20).blocked.reason).toMatch(/cost/);
});

test("Dexterity, a halfling and armor change the bonus", () => {
  expect(skillBonus(skill, { race: "halfling", abilities: { dex: 16 }, armor: "chain-shirt" }).total).toBe(3);
});
