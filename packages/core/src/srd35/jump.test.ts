import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { down, hopUp, leap, skill } from "./jump.ts";

const untrained = (task, inputs, die) => check(task, inputs).resolve({ die }).outcome;

test.each([
  ["running", 15, 15],
  ["standing", 15, 30],
  ["running-high", 8, 32],
  ["standing-high", 3, 24],
  ["running", 12.5, 13],
  ["standing", 12.5, 25],
  ["running-high", 2.5, 10],
])("a %s jump of %d ft is DC %i", (kind, distanceFeet, dc) => {
  expect(dcOf(leap, { kind, distanceFeet })).toBe(dc);
});

test.each([
  [0, -18],
  [15, -6],
  [20, -6],
  [25, 0],
  [30, 0],
  [35, 0],
  [40, 4],
  [60, 12],
])("a speed of %i ft gives %i", (speed, total) => {
  expect(skillBonus(skill, { speed }).total).toBe(total);
});

describe("a long jump", () => {
  const gap = { kind: "running", distanceFeet: 15 };

  test("clears on the DC, grabs for the edge within 4, and is short by 5", () => {
    const outcomes = [15, 14, 11, 10].map((total) => outcomeAt(leap, gap, total));
    expect(outcomes.map(({ id }) => id)).toEqual(["clear", "grab-edge", "grab-edge", "short"]);
    expect(outcomes.map(({ reflexDc }) => reflexDc)).toEqual([0, 15, 15, 0]);
  });

  test("peaks at a quarter of its length", () => {
    expect(outcomeAt(leap, gap, 20)).toMatchObject({ feet: 20, peakFeet: 5 });
  });

  test("ends prone for the untrained, unless it beats the DC by 5", () => {
    expect([15, 19, 20].map((die) => untrained(leap, gap, die).prone)).toEqual([true, true, false]);
    expect(outcomeAt(leap, gap, 15).prone).toBe(false);
  });

  test("is shortened by a harder situation", () => {
    expect(outcomeAt(leap, { ...gap, situationalModifier: 2 }, 16)).toMatchObject({ id: "grab-edge", feet: 14 });
  });
});

describe("a high jump", () => {
  test("that fails lands upright on the spot, so it may take 20", () => {
    const ledge = { kind: "running-high", distanceFeet: 4 };
    expect(untrained(leap, ledge, 15)).toMatchObject({ id: "short", prone: false, reflexDc: 0 });
    expect(check(leap, ledge).take(20).success).toBe(true);
  });

  test.each([
    ["fine", 0.5, 0.5],
    ["diminutive", 1, 0.5],
    ["tiny", 2, 1],
    ["small", 4, 2],
    ["medium", 8, 4],
    ["large", 16, 8],
    ["huge", 32, 16],
    ["gargantuan", 64, 32],
    ["colossal", 128, 64],
  ])("adds a %s creature's reach of %d ft, or %d ft on four legs", (size, biped, onFourLegs) => {
    const reach = (quadruped) => outcomeAt(leap, { kind: "running-high" }, 12, { size, quadruped }).reachFeet;
    expect([reach(false), reach(true)]).toEqual([3 + biped, 3 + onFourLegs]);
  });
});

test("with no distance, the result sets it, never below 0", () => {
  const kinds = ["running", "standing", "running-high", "standing-high"];
  expect(kinds.map((kind) => outcomeAt(leap, { kind }, 16).feet)).toEqual([16, 8, 4, 2]);
  expect(outcomeAt(leap, {}, -3).feet).toBe(0);
});

test("Run adds 4 after a run-up only, even to a printed total", () => {
  const bonus = (kind) => bonusOf(leap, { kind }, { bonus: 1, feats: ["run"] });
  expect(["running", "running-high", "standing"].map(bonus)).toEqual([5, 5, 1]);
});

test("heavy armor allows a running jump, at its own penalty and that of the speed", () => {
  const attempt = check(leap, {}, { armor: "full-plate" });
  expect([attempt.blocked, attempt.bonus.total]).toEqual([undefined, -12]);
});

test("a halfling, Acrobatic and Tumble each add 2", () => {
  expect(skillBonus(skill, { race: "halfling", feats: ["acrobatic"], ranks: { tumble: 5 }, speed: 30 }).total).toBe(6);
});

test("hopping up is DC 10 and counts as 10 ft", () => {
  expect([9, 10].map((total) => outcomeAt(hopUp, {}, total).movementFeet)).toEqual([0, 10]);
});

test("jumping down on a 15 takes 10 ft off the fall", () => {
  expect([14, 15].map((total) => outcomeAt(down, { fallFeet: 30 }, total).damage)).toEqual(["2d6", "1d6"]);
  expect([19, 20].map((die) => untrained(down, {}, die).prone)).toEqual([true, false]);
});
