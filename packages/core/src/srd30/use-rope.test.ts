import { expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { bind, splice, tie } from "./use-rope.ts";

test("a firm knot is DC 10, and the others 15", () => {
  expect(["firm", "special", "one-handed"].map((knot) => dcOf(tie, { knot }))).toEqual([10, 15, 15]);
});

test("a splice is DC 15 and takes 5 minutes", () => {
  expect(check(splice)).toMatchObject({ dc: { total: 15 }, time: { rounds: 50 } });
});

test("silk and animate rope stack", () => {
  expect(bonusOf(tie, { silkRope: true, animatedRope: true }, {})).toBe(4);
});

test("only binding gains +10, and +2 from Escape Artist", () => {
  expect([bind, tie].map((task) => bonusOf(task, {}, { ranks: { "escape-artist": 5 } }))).toEqual([12, 0]);
});

test("binding is opposed by the captive, with one try", () => {
  const attempt = check(bind, { opponentBonus: 3, opponentSynergy: true });
  expect([4, 5].map((die) => attempt.resolve({ die, opponentDie: 10 }).success)).toEqual([false, true]);
  expect(attempt.take(20).blocked).toBeDefined();
});
