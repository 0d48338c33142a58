import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { defensive, distracted, grappling, skill } from "./concentration.ts";

test.each([
  [{ distraction: "damage", damage: 7 }, 20],
  [{ distraction: "damage", damage: 0 }, 13],
  [{ distraction: "continuous-damage", damage: 7 }, 16],
  [{ distraction: "continuous-damage", damage: 8 }, 17],
  [{ distraction: "nondamaging-spell", saveDc: 14 }, 17],
  [{ distraction: "magical-weather", saveDc: 21 }, 24],
  [{ distraction: "vigorous-motion" }, 13],
  [{ distraction: "violent-motion" }, 18],
  [{ distraction: "earthquake" }, 23],
  [{ distraction: "rain" }, 8],
  [{ distraction: "hail" }, 13],
  [{ distraction: "entangled" }, 15],
])("a 3rd-level spell under %j is DC %i", (inputs, dc) => {
  expect(dcOf(distracted, { ...inputs, spellLevel: 3 })).toBe(dc);
});

test("casting defensively is DC 15 + level, and must be rolled", () => {
  expect([16, 17].map((total) => outcomeAt(defensive, { spellLevel: 2 }, total).disrupted)).toEqual([true, false]);
  expect(check(defensive).take(10).blocked).toBeDefined();
  expect(check(defensive, { threatened: false }).take(20).blocked).toBeDefined();
});

test("Combat Casting helps only on the defensive", () => {
  const actor = { abilities: { con: 14 }, feats: ["combat-casting"] };
  expect([defensive, grappling, distracted].map((task) => bonusOf(task, {}, actor))).toEqual([6, 2, 2]);
  expect(skillBonus(skill, actor).total).toBe(2);
});

test("a grapple is DC 20 + level, with no gestures and the components in hand", () => {
  expect(dcOf(grappling, { spellLevel: 0 })).toBe(20);
  expect(dcOf(grappling, { spellLevel: 9 })).toBe(29);
  expect(check(grappling).blocked).toBeUndefined();
  expect(check(grappling, { somatic: true }).blocked.reason).toMatch(/somatic/);
  expect(check(grappling, { componentsInHand: false }).blocked.reason).toMatch(/in hand/);
});
