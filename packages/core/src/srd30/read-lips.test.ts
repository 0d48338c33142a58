import { expect, test } from "vitest";
import { check } from "../index.ts";
import { whyBlocked } from "../testing/contests.ts";
import { dcOf, outcomeAt } from "../testing/helpers.ts";
import { read } from "./read-lips.ts";

test.each([
  [15, "success"],
  [14, "nothing"],
  [11, "nothing"],
  [10, "misread"],
])("a result of %i ends in %s", (total, id) => {
  expect(outcomeAt(read, {}, total).id).toBe(id);
});

test("difficult speech raises the DC", () => {
  expect(dcOf(read, { speechModifier: 5 })).toBe(20);
});

test.each([
  [{ distanceFeet: 31 }, /30 ft/],
  [{ seesLips: false }, /sight/],
  [{ knowsLanguage: false }, /language/],
  [{ busy: true }, /half speed/],
])("%o forbids it", (inputs, reason) => {
  expect(whyBlocked(read, inputs)).toMatch(reason);
});

test("is open to trained rogues and aristocrats, out to 30 ft", () => {
  const reasonFor = (classes) => whyBlocked(read, { distanceFeet: 30 }, { bonus: 4, classes });
  expect([reasonFor({ rogue: 1 }), reasonFor({ aristocrat: 1 })]).toEqual([undefined, undefined]);
  expect(reasonFor({ bard: 1 })).toMatch(/Only the rogue/);
  expect(whyBlocked(read, {}, { classes: { rogue: 1 } })).toMatch(/training/);
});

test("takes a minute and a secret roll, with no taking 20", () => {
  const attempt = check(read, {}, { bonus: 4 });
  expect(attempt).toMatchObject({ secret: true, time: { rounds: 10 } });
  expect(attempt.take(20).blocked.reason).toMatch(/cost/);
});
