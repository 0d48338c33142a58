import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { bind, secureHook, skill, splice, tie, untieBridge } from "./use-rope.ts";

test("a knot takes a round, binding a minute and a splice five", () => {
  expect([tie, bind, splice].map((task) => check(task).time.rounds)).toEqual([1, 10, 50]);
});

test("a hook is DC 10, and 2 more for each 10 ft up to 20", () => {
  const throws = [9, 10, 49, 50, 60, 125];
  expect(throws.map((distanceFeet) => dcOf(secureHook, { distanceFeet }))).toEqual([10, 12, 18, 20, 20, 20]);
});

test("a hook is rolled in secret, because failing by 5 only seems to hold", () => {
  expect(check(secureHook).secret).toBe(true);
  expect(check(secureHook).take(20).blocked).toBeDefined();
  expect([14, 10, 9].map((total) => outcomeAt(secureHook, { distanceFeet: 20 }, total))).toMatchObject([
    { id: "success" },
    { id: "failure", holdsRounds: "" },
    { id: "loose", holdsRounds: "1d4" },
  ]);
});

test("Deft Hands always helps, and binding adds its own bonuses", () => {
  const actor = { feats: ["deft-hands"], ranks: { "escape-artist": 5 } };
  expect(skillBonus(skill, actor).total).toBe(2);
  expect(bonusOf(bind, { silkRope: true }, actor)).toBe(16);
});

test("DC 15 unties a bridge with a move action", () => {
  expect([15, 14].map((total) => outcomeAt(untieBridge, {}, total).rounds)).toEqual([0.5, 2]);
});
