import { expect, test } from "vitest";
import { check } from "../index.ts";
import { sampleSkill } from "../testing/sample-skill.ts";

const cite = "House rule";
const switches = { naturals: { one: "fails", twenty: "succeeds", cite } };
const decisive = sampleSkill({ switches });

test("by the book, a natural 1 or 20 decides nothing", () => {
  expect([14, -6].map((bonus) => check(sampleSkill().fixed, {}, { bonus }).odds().success)).toEqual([1, 0]);
});

test("a ruleset can make them decide, with a cited step and the narrowest margin", () => {
  expect([50, -50].map((bonus) => check(decisive.fixed, {}, { bonus }).odds().success)).toEqual([0.95, 0.05]);
  expect(check(decisive.fixed, {}, { bonus: 50 }).resolve({ die: 1 })).toMatchObject({
    total: 51,
    margin: -1,
    steps: [{ label: "Natural 1 fails", cite }],
  });
});

test("a ruleset can make them add to the total", () => {
  const { fixed } = sampleSkill({ switches: { naturals: { one: -10, twenty: 10, cite } } });
  expect([1, 2, 19, 20].map((die) => check(fixed).resolve({ die }).total)).toEqual([-9, 2, 19, 30]);
});

test("taking 20 is not a natural 20", () => {
  expect(check(decisive.fixed, {}, { bonus: -6 }).take(20).success).toBe(false);
});

test("in a contest they count for both sides, and cancel", () => {
  const attempt = check(decisive.contest, { opponentBonus: 40 });
  const won = (die, opponentDie) => attempt.resolve({ die, opponentDie }).success;
  expect([won(20, 19), won(2, 1), won(20, 20), won(1, 1)]).toEqual([true, true, false, false]);
});

test("they also decide a task that judges its own success", () => {
  const { fixed } = sampleSkill({ switches, fixed: { dc: [], succeeds: ({ total }) => total >= 15 } });
  expect([50, -50].map((bonus) => check(fixed, {}, { bonus }).odds().success)).toEqual([0.95, 0.05]);
});
