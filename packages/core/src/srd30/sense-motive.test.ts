import { expect, test } from "vitest";
import { check } from "../index.ts";
import { outcomeByLead } from "../testing/contests.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { detectLie, hunch, senseEnchantment } from "./sense-motive.ts";

test("a hunch is DC 20 and an enchantment DC 25, with one try of a minute or more", () => {
  expect([dcOf(hunch), dcOf(senseEnchantment)]).toEqual([20, 25]);
  expect(check(hunch)).toMatchObject({ time: { rounds: 10 }, retry: { kind: "never" } });
});

test("believability adds to the listener's own roll", () => {
  expect(bonusOf(detectLie, { believability: 10 }, { bonus: 2 })).toBe(12);
});

test.each([
  [-1, "failure"],
  [10, "reluctant"],
  [11, "success"],
])("against a risky demand, a lead of %i ends in %s", (lead, id) => {
  expect(outcomeByLead(detectLie, { believability: 10, risky: true }, lead).id).toBe(id);
});
