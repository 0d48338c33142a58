import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";

const [leap30, leap35] = [srd30, srd35].map((ruleset) => ruleset.task("jump.leap"));

describe("a run-up under 20 ft", () => {
  test("forbids a running jump in 3.0", () => {
    const isBlocked = (inputs) => Boolean(check(leap30, inputs).blocked);
    expect([true, false].map((shortRunUp) => isBlocked({ shortRunUp }))).toEqual([true, false]);
    expect(isBlocked({ kind: "standing", shortRunUp: true })).toBe(false);
  });

  test("doubles the DC in 3.5, and loses the Run feat", () => {
    const inputs = [true, false].map((shortRunUp) => ({ distanceFeet: 10, shortRunUp }));
    expect(inputs.map((each) => dcOf(leap35, each))).toEqual([20, 10]);
    expect(inputs.map((each) => bonusOf(leap35, each, { bonus: 0, feats: ["run"] }))).toEqual([0, 4]);
    expect(dcOf(leap35, { kind: "running-high", distanceFeet: 3, shortRunUp: true })).toBe(24);
  });
});

describe("a jump's cost in movement", () => {
  test.each([
    ["3.0", leap30, {}, 20 + 15],
    ["3.0", leap30, { kind: "standing" }, 8],
    ["3.0", leap30, { distanceFeet: 10 }, 20 + 10],
    ["3.5", leap35, {}, 20 + 20],
    ["3.5", leap35, { shortRunUp: true }, 10],
    ["3.5", leap35, { kind: "running-high" }, 20 + 5],
    ["3.5", leap35, { distanceFeet: 30 }, 20 + 20],
  ])("in %s, on a result of 20 (%#)", (_, task, inputs, feet) => {
    expect(outcomeAt(task, inputs, 20).movementFeet).toBe(feet);
  });

  test("is told before the roll, and in the outcome where two moves cannot pay it", () => {
    expect(check(leap30, { distanceFeet: 12 }).notes.join()).toContain("takes 32 ft of the round's movement.");
    const texts = [20, 21].map((total) => outcomeAt(leap35, {}, total, { speed: 20 }).text);
    expect(texts).toEqual(["Jumps 20 ft.", "Jumps 21 ft. It takes 41 ft of movement, more than two moves give."]);
  });
});

describe("a mount's leap", () => {
  const [far30, far35] = [srd30, srd35].map((ruleset) => ruleset.task("ride.leap-distance"));

  describe.each([srd30, srd35])("in $id", (ruleset) => {
    test.each([
      [{}, 8],
      [{ mountJumpBonus: 12 }, 8],
      [{ mountJumpBonus: 5 }, 5],
      [{ mountJumpBonus: 5, bareback: true }, 3],
      [{ mountJumpBonus: 12, helpers: 1, conditions: "favorable" }, 8],
    ])("with %j, a rider's +8 counts as %i", (inputs, bonus) => {
      expect(bonusOf(ruleset.task("ride.leap-distance"), inputs, { bonus: 8 })).toBe(bonus);
      expect(check(ruleset.task("ride.leap"), inputs, { bonus: 8 }).roll().outcome.jumpBonus).toBe(bonus);
    });
  });

  test("in 3.0 follows Jump's table at the mount's speed and height, not the rider's", () => {
    const halfling = { race: "halfling", heightInches: 36, armor: "full-plate", feats: ["run"] };
    expect(outcomeAt(far30, { mountSpeedFeet: 60 }, 18, halfling).feet).toBe((5 + 8) * 2);
    expect(outcomeAt(far30, { mountSpeedFeet: 60, mountHeightInches: 48 }, 18)).toMatchObject({
      feet: 24,
      capped: true,
    });
    // 20 ft at twice the speed takes 10 ft from the table, which is a result of 15.
    expect(check(far30, { mountSpeedFeet: 60, distanceFeet: 20 }, { bonus: 4 }).odds().success).toBe(0.5);
  });

  test("in 3.5 has a jump's DC and distance", () => {
    expect(dcOf(far35, { kind: "running-high", distanceFeet: 4 })).toBe(16);
    expect([14, 15].map((total) => outcomeAt(far35, { distanceFeet: 15 }, total).id)).toEqual(["short", "clear"]);
    expect(outcomeAt(far35, { kind: "standing" }, 18).feet).toBe(9);
  });
});
