import { expect, test } from "vitest";
import { check } from "../../index.ts";
import { whyBlocked } from "../../testing/contests.ts";
import { bonusOf, outcomeAt } from "../../testing/helpers.ts";
import { encounter, notice, seeHider } from "../spot.ts";

test.each([
  ["sparse-forest", "calm", "3d6 × 10 ft", 180],
  ["medium-forest", "calm", "2d8 × 10 ft", 160],
  ["dense-forest", "calm", "2d6 × 10 ft", 120],
  ["moor", "calm", "6d6 × 10 ft", 360],
  ["swamp", "calm", "2d8 × 10 ft", 160],
  ["gentle-hills", "calm", "2d10 × 10 ft", 200],
  ["rugged-hills", "calm", "2d6 × 10 ft", 120],
  ["mountains", "calm", "4d10 × 10 ft", 400],
  ["desert", "calm", "6d6 × 20 ft", 720],
  ["dunes", "calm", "6d6 × 10 ft", 360],
  ["plains", "calm", "6d6 × 40 ft", 1440],
  ["plains", "rain", "6d6 × 20 ft", 720],
  ["plains", "storm", "6d6 × 10 ft", 360],
  ["sandstorm", "rain", "1d10 × 5 ft", 50],
  ["clear-water", "calm", "4d8 × 10 ft", 320],
  ["murky-water", "calm", "1d8 × 10 ft", 80],
])("in %s and %s, sight reaches %s, or %i ft at most", (landscape, weather, dice, most) => {
  const text = `Spots them at ${most} ft, or at ${dice} if that is less.`;
  expect(outcomeAt(encounter, { landscape, weather, dc: 0 }, 150)).toMatchObject({ text, feet: most, capped: true });
  for (const task of [seeHider, notice]) {
    const isBlockedAt = (distanceFeet) => Boolean(whyBlocked(task, { landscape, weather, distanceFeet }));
    expect([most, most + 1].map(isBlockedAt)).toEqual([false, true]);
  }
});

test("an encounter begins at the farthest square where the same check would succeed", () => {
  for (const die of [10, 11, 20]) {
    const { feet } = check(encounter, { landscape: "plains", dc: 10 }, { bonus: 0 }).resolve({ die }).outcome;
    const seesAt = (distanceFeet) => check(notice, { dc: 10, distanceFeet }, { bonus: 0 }).resolve({ die }).success;
    expect([feet, feet + 5].map(seesAt)).toEqual([true, false]);
  }
  expect(outcomeAt(encounter, { dc: 10 }, 9)).toMatchObject({ id: "failure", feet: 0 });
});

test("a limit that the DM has rolled settles the distance", () => {
  expect(outcomeAt(encounter, { dc: 10, sightFeet: 70 }, 25).text).toBe("Spots them at 70 ft.");
});

test("a distance that the dice may not reach is assumed to be in sight", () => {
  const assumedAt = (distanceFeet) => check(notice, { landscape: "dense-forest", distanceFeet }).assumptions;
  expect([20, 25].map(assumedAt)).toEqual([[], ["that sight reaches this far"]]);
});

test("a sandstorm is −4, and only once", () => {
  const bonuses = ["calm", "rain"].map((weather) => bonusOf(notice, { landscape: "sandstorm", weather }, { bonus: 0 }));
  expect(bonuses).toEqual([-4, -4]);
});
