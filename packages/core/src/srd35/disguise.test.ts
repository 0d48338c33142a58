import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { opponentOf } from "../testing/contests.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { fool, skill } from "./disguise.ts";

test("Deceitful always helps, and Bluff only while acting the part", () => {
  const actor = { feats: ["deceitful"], ranks: { bluff: 5 } };
  expect(skillBonus(skill, actor).total).toBe(2);
  expect([bonusOf(fool, {}, actor), bonusOf(fool, { inCharacter: true }, actor)]).toEqual([2, 4]);
  expect(bonusOf(fool, { inCharacter: true }, { ranks: { bluff: 4 } })).toBe(0);
});

test.each([
  [{ minorDetails: true }, 5],
  [{ minorDetails: true, otherRace: true }, -2],
  [{ otherGender: true, ageSteps: 4 }, -10],
  [{ kit: true, magical: true }, 12],
  [{ kit: true, magical: true, trueSeeing: true }, 2],
])("%o gives %i", (inputs, total) => {
  expect(bonusOf(fool, inputs, {})).toBe(total);
});

describe("the observer", () => {
  test.each([
    ["none", 0],
    ["sight", 4],
    ["friend", 6],
    ["close-friend", 8],
    ["intimate", 10],
  ])("with familiarity %s gains %i", (familiarity, total) => {
    expect(opponentOf(fool, { familiarity })).toBe(total);
  });

  test("suffers for distance and distraction", () => {
    expect(opponentOf(fool, { distanceFeet: 29, opponentDistracted: true })).toBe(-7);
  });

  test("takes 10 when suspicious", () => {
    expect(dcOf(fool, { attention: "suspicious", opponentBonus: 3 })).toBe(13);
  });

  test("gets no check without cause, unless they know the person copied", () => {
    expect(check(fool, { attention: "none" }).odds().success).toBe(1);
    expect(check(fool, { attention: "none", familiarity: "sight" }).automatic).toBeUndefined();
  });
});
