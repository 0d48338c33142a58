import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf } from "../testing/helpers.ts";
import { hearSneaker } from "./listen.ts";
import { skill, sneak } from "./move-silently.ts";

test.each([
  [{ pace: "half" }, 0],
  [{ pace: "full" }, -5],
  [{ pace: "running" }, -20],
  [{ surface: "noisy" }, -2],
  [{ surface: "very-noisy", pace: "full" }, -10],
])("%o gives the sneaker %i", (inputs, bonus) => {
  expect(bonusOf(sneak, inputs, {})).toBe(bonus);
});

test.each([
  [{ distanceFeet: 35, doors: 1, stoneWalls: 1 }, -23],
  [{ distanceFeet: 40, terrain: "mountains", weather: "rain" }, -6],
  [{ opponentDistracted: true }, -5],
  [{ opponentAsleep: true }, -10],
  [{ opponentFascinated: true }, -4],
])("%o gives the listener %i", (inputs, total) => {
  expect(check(sneak, inputs).opponent.total).toBe(total);
});

test("the contest has the same odds from either side", () => {
  const scene = { pace: "full", surface: "noisy", distanceFeet: 30, terrain: "forest", weather: "strong-wind" };
  const unheard = check(sneak, { ...scene, opponentBonus: 4 }, { bonus: 6 }).odds().success;
  const heard = check(hearSneaker, { ...scene, opponentBonus: 6 }, { bonus: 4 }).odds().success;
  expect(unheard + heard).toBeCloseTo(1, 12);
});

test("no one is heard in a hurricane", () => {
  expect(check(sneak, { weather: "hurricane", opponentBonus: 50 }).odds().success).toBe(1);
});

test("full speed says how it is read", () => {
  expect(check(sneak, { pace: "full" }).notes.join()).toMatch(/Exactly full speed/);
});

test("a halfling, Stealthy, a cat and armor change the bonus", () => {
  const actor = { race: "halfling", feats: ["stealthy"], familiar: "cat", armor: "studded-leather" };
  expect(skillBonus(skill, actor).total).toBe(6);
});
