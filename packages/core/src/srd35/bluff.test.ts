import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { opponentOf, outcomeByLead, whyBlocked } from "../testing/contests.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { divert, feint, lie, sendMessage, skill } from "./bluff.ts";

test("Persuasive, a snake and a favored enemy help", () => {
  expect(skillBonus(skill, { feats: ["persuasive"], familiar: "snake" }).total).toBe(5);
  expect(bonusOf(feint, { favoredEnemy: 4 }, { bonus: 1 })).toBe(5);
});

describe("a lie", () => {
  test.each([
    ["welcome", -5],
    ["believable", 0],
    ["doubtful", 5],
    ["hard", 10],
    ["incredible", 20],
  ])("that is %s gives the target %i", (believability, total) => {
    expect(opponentOf(lie, { believability })).toBe(total);
  });

  test.each([
    ["hard", true, 1, "success"],
    ["hard", true, -10, "reluctant"],
    ["hard", true, -11, "failure"],
    ["hard", false, -1, "failure"],
    ["doubtful", true, -5, "reluctant"],
    ["doubtful", true, -6, "failure"],
    ["believable", true, -1, "failure"],
  ])("that is %s (risky: %s), with a lead of %i, ends in %s", (believability, risky, lead, id) => {
    expect(outcomeByLead(lie, { believability, risky }, lead)).toMatchObject({
      id,
      reluctant: id === "reluctant",
      seenThrough: id === "failure",
    });
  });

  test("is at −2 in street dress before nobles", () => {
    expect(bonusOf(lie, { underdressed: true }, { bonus: 0 })).toBe(-2);
  });

  test("needs an aware target, and allows no retry", () => {
    expect(whyBlocked(lie, { opponentUnaware: true })).toMatch(/aware/);
    expect(check(lie).take(20).blocked.reason).toMatch(/only one try/);
  });
});

describe("a feint", () => {
  test("lets the target add its base attack bonus", () => {
    expect(opponentOf(feint, { opponentBonus: 2, opponentBaseAttack: 5 })).toBe(7);
  });

  test.each([
    ["humanoid", 0],
    ["nonhumanoid", -4],
    ["animal", -8],
  ])("against %s is at %i", (creature, total) => {
    expect(bonusOf(feint, { creature }, { bonus: 0 })).toBe(total);
  });

  test("cannot fool the mindless", () => {
    expect(whyBlocked(feint, { creature: "mindless" })).toMatch(/mindless/);
  });

  test("must exceed the target's result", () => {
    expect(outcomeByLead(feint, {}, 0).deniesDexterity).toBe(false);
    expect(outcomeByLead(feint, {}, 1).deniesDexterity).toBe(true);
  });

  test("is a move action with Improved Feint", () => {
    expect(check(feint).time.text).toBe("A standard action");
    expect(check(feint, {}, { feats: ["improved-feint"] }).time.text).toBe("A move action");
  });
});

test("a diversion allows hiding at −10", () => {
  expect(outcomeByLead(divert, {}, 1)).toMatchObject({ id: "success", hideModifier: -10 });
  expect(outcomeByLead(divert, {}, -1)).toMatchObject({ id: "failure", hideModifier: 0 });
});

test.each([
  ["simple", 15, "success"],
  ["simple", 14, "nothing"],
  ["simple", 11, "nothing"],
  ["simple", 10, "misread"],
  ["complex", 20, "success"],
  ["complex", 15, "misread"],
])("a %s message, on a result of %i, ends in %s", (message, total, id) => {
  expect(outcomeAt(sendMessage, { message }, total).id).toBe(id);
});
