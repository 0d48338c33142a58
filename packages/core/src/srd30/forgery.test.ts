import { expect, test } from "vitest";
import { check } from "../index.ts";
import { opponentOf, whyBlocked } from "../testing/contests.ts";
import { bonusOf } from "../testing/helpers.ts";
import { detect, forge } from "./forgery.ts";

test.each([
  ["official", 8, /similar document/],
  ["signature", 4, /autograph/],
  ["personal", 0, /large sample/],
])("%s is at +%i, given something to copy", (document, total, reason) => {
  expect([bonusOf(forge, { document }, {}), opponentOf(detect, { document })]).toEqual([total, total]);
  expect(whyBlocked(forge, { document, noSample: true })).toMatch(reason);
});

test.each([
  [{}, 0],
  [{ documentKnown: "unknown" }, -2],
  [{ documentKnown: "well" }, 2],
  [{ handwritingKnown: "unknown" }, -2],
  [{ handwritingKnown: "well" }, 2],
  [{ casual: true }, -2],
])("%o gives the reader %i", (inputs, total) => {
  expect([opponentOf(forge, inputs), bonusOf(detect, inputs, {})]).toEqual([total, total]);
});

test("takes a minute, or 1d4 minutes a page, and a secret roll", () => {
  expect(check(forge).time.text).toBe("1d4 minutes a page");
  expect(check(forge, { document: "signature" })).toMatchObject({
    secret: true,
    time: { text: "1 minute" },
    retry: { kind: "never" },
  });
  expect(check(forge, { pages: 3 }).time.text).toBe("3d4 minutes");
});

test("the forger gains nothing until a kind of document is chosen", () => {
  expect([bonusOf(forge, {}, { bonus: 5 }), opponentOf(detect, { opponentBonus: 5 })]).toEqual([5, 5]);
});
