import { describe, expect, test } from "vitest";
import { skillBonus } from "../index.ts";
import { outcomeByLead } from "../testing/contests.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { detectLie, hunch, interceptMessage, senseEnchantment, skill } from "./sense-motive.ts";

test("Negotiator, a favored enemy and a tall tale help", () => {
  expect(skillBonus(skill, { feats: ["negotiator"] }).total).toBe(2);
  expect(bonusOf(detectLie, { believability: "incredible", favoredEnemy: 2 }, { bonus: 1 })).toBe(23);
});

test("a hunch is DC 20, an enchantment 25, and domination 15", () => {
  expect([dcOf(hunch), dcOf(senseEnchantment), dcOf(senseEnchantment, { dominated: true })]).toEqual([20, 25, 15]);
});

test("a risky demand is seen through only on a win by 11", () => {
  const inputs = { believability: "hard", risky: true };
  expect(outcomeByLead(detectLie, inputs, 10)).toMatchObject({ reluctant: true, seenThrough: false });
  expect(outcomeByLead(detectLie, inputs, 11)).toMatchObject({ reluctant: false, seenThrough: true });
});

describe("intercepting a message", () => {
  test.each([
    [5, "success", true],
    [4, "detected", true],
    [0, "detected", true],
    [-1, "nothing", false],
    [-4, "nothing", false],
    [-5, "misread", false],
  ])("with a lead of %i ends in %s", (lead, id, detected) => {
    expect(outcomeByLead(interceptMessage, {}, lead)).toMatchObject({
      id,
      detected,
      understood: lead >= 5,
      misled: lead <= -5,
    });
  });

  test("is at −2 for each missing fact", () => {
    expect(bonusOf(interceptMessage, { missingFacts: 3 }, { bonus: 0 })).toBe(-6);
  });
});
