import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { outcomeAt } from "../testing/helpers.ts";
import { down, leap, skill } from "./jump.ts";

const TALL = { heightInches: 120 };

describe("the distance of a jump", () => {
  test.each([
    ["running", 4, 5],
    ["running", 10, 5],
    ["running", 11, 6],
    ["standing", 11, 3],
    ["standing", 12, 4],
    ["running-high", 13, 2],
    ["running-high", 14, 3],
    ["standing-high", 17, 2],
    ["standing-high", 18, 3],
    ["back", 17, 1],
    ["back", 18, 2],
  ])("%s, on a result of %i, is %i ft", (kind, total, feet) => {
    expect(outcomeAt(leap, { kind }, total, TALL).feet).toBe(feet);
  });

  test.each([
    ["running", 36],
    ["standing", 12],
    ["running-high", 9],
    ["standing-high", 6],
    ["back", 6],
  ])("%s is capped at %i ft for someone 6 ft tall, at any speed", (kind, feet) => {
    expect(outcomeAt(leap, { kind }, 90, { heightInches: 72, speed: 60 })).toMatchObject({ feet, capped: true });
  });

  test("scales with speed, and keeps the fraction", () => {
    const outcome = outcomeAt(leap, { kind: "running" }, 15, { ...TALL, speed: 20 });
    expect(outcome.feet).toBeCloseTo(20 / 3);
    expect(outcome.text).toBe("Jumps 6 ft 8 in.");
  });

  test("Run adds a quarter to both running kinds only, and not past the cap", () => {
    const runner = { ...TALL, feats: ["run"] };
    expect(outcomeAt(leap, { kind: "running" }, 21, runner).feet).toBe(20);
    expect(outcomeAt(leap, { kind: "running-high" }, 18, runner).feet).toBe(5);
    expect(outcomeAt(leap, { kind: "standing" }, 12, runner).feet).toBe(4);
    expect(outcomeAt(leap, { kind: "running" }, 21, { ...runner, heightInches: 36 }).feet).toBe(18);
  });

  test("is the sum of its steps, in the order table, speed, Run, cap", () => {
    const actor = { bonus: 11, speed: 45, heightInches: 48, feats: ["run"] };
    const { steps, outcome } = check(leap, { kind: "running" }, actor).resolve({ die: 10 });
    expect(steps.map(({ value }) => value)).toEqual([5, 11, 8, 6, -6]);
    expect(outcome.feet).toBe(24);
  });

  test("has no cap, and says so, when the height is omitted", () => {
    expect(outcomeAt(leap, { kind: "back" }, 90).feet).toBe(11);
    expect(check(leap).notes.join()).toMatch(/No height/);
  });
});

test("a gap is cleared by a jump that equals it", () => {
  const attempt = check(leap, { kind: "running", distanceFeet: 15 }, { bonus: 7, ...TALL });
  expect([12, 13].map((die) => attempt.resolve({ die }).success)).toEqual([false, true]);
  expect(attempt.odds().success).toBe(0.4);
  expect(attempt.take(20).blocked).toBeDefined();
});

test("with no gap there is nothing to beat", () => {
  expect(check(leap, {}, { bonus: 7 }).odds().success).toBeUndefined();
});

test("heavy armor forbids the running kinds, and medium armor only slows them", () => {
  const blocked = (kind, armor) => Boolean(check(leap, { kind }, { armor }).blocked);
  expect(["running", "running-high", "standing"].map((kind) => blocked(kind, "splint-mail"))).toEqual([
    true,
    true,
    false,
  ]);
  expect(outcomeAt(leap, { kind: "running" }, 20, { armor: "chainmail" }).feet).toBe(10);
});

test("jumping down on a 15 takes 10 ft off the fall", () => {
  expect(outcomeAt(down, { fallFeet: 30 }, 15)).toMatchObject({
    effectiveFeet: 20,
    damage: "1d6",
    nonlethalDamage: "1d6",
  });
  expect(outcomeAt(down, { fallFeet: 30 }, 14)).toMatchObject({
    effectiveFeet: 30,
    damage: "2d6",
    nonlethalDamage: "1d6",
  });
  expect(outcomeAt(down, { fallFeet: 19 }, 15)).toMatchObject({ damage: "", nonlethalDamage: "" });
  expect(outcomeAt(down, { fallFeet: 500, softGround: true }, 15)).toMatchObject({
    damage: "18d6",
    nonlethalDamage: "2d6",
  });
});

test("5 ranks in Tumble, a halfling and armor each change the bonus", () => {
  expect([4.5, 5].map((tumble) => skillBonus(skill, { ranks: { tumble } }).total)).toEqual([0, 2]);
  expect(skillBonus(skill, { race: "halfling", armor: "studded-leather" }).total).toBe(1);
});

test("says when it assumes the speed", () => {
  const assumes = (actor) => check(leap, {}, actor).notes.some((note) => note.startsWith("No speed"));
  const actors = [{}, { race: "dwarf", classes: { monk: 9 } }, { race: "human" }, { speed: 30 }];
  expect(actors.map(assumes)).toEqual([true, true, false, false]);
});

test("a heavy load forbids both running jumps, and a medium one only shortens them", () => {
  const laden = (carriedPounds) => ({ abilities: { str: 10 }, carriedPounds });
  expect(outcomeAt(leap, { kind: "running" }, 20, laden(66)).feet).toBe(10);
  for (const kind of ["running", "running-high"]) expect(check(leap, { kind }, laden(67)).blocked).toBeDefined();
  expect(check(leap, { kind: "standing" }, laden(67)).blocked).toBeUndefined();
});
