import { expect, test } from "vitest";
import { check } from "../index.ts";
import { whyBlocked } from "../testing/contests.ts";
import { bonusOf } from "../testing/helpers.ts";
import { fool } from "./disguise.ts";

test.each([
  [{ minorDetails: true }, 5],
  [{ kit: true }, 2],
  [{ specificClass: true }, -2],
  [{ minorDetails: true, specificClass: true }, 3],
  [{ otherGender: true, otherRace: true, ageSteps: 2 }, -8],
])("%o gives %i", (inputs, total) => {
  expect(bonusOf(fool, inputs, {})).toBe(total);
});

test("height or weight changes by a tenth at most", () => {
  expect(whyBlocked(fool, { buildChangePercent: 10 })).toBeUndefined();
  expect(whyBlocked(fool, { buildChangePercent: 11 })).toMatch(/tenth/);
});

test("a suspicious friend takes 10 against a secret roll", () => {
  const inputs = { opponentBonus: 2, attention: "suspicious", familiarity: "friend" };
  expect(check(fool, inputs)).toMatchObject({ dc: { total: 18 }, secret: true });
});
