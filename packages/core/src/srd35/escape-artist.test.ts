import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { dcOf } from "../testing/helpers.ts";
import { escapeGrapple, escapeRestraint, escapeRopes, skill, squeeze } from "./escape-artist.ts";

test("ropes take a minute, against the binder's check at +10", () => {
  const attempt = check(escapeRopes, { opponentBonus: 2 }, { bonus: 5, ranks: { "use-rope": 5 } });
  expect(attempt).toMatchObject({ bonus: { total: 7 }, opponent: { total: 12 }, time: { rounds: 10 } });
  expect([15, 16].map((die) => attempt.resolve({ die, opponentDie: 10 }).success)).toEqual([false, true]);
});

test("manacles yield to taking 20 at +10", () => {
  expect([9, 10].map((bonus) => check(escapeRestraint, {}, { bonus }).take(20).success)).toEqual([false, true]);
});

test("escaping a pin leaves the grapple in place", () => {
  const outcome = (pinned, die) => check(escapeGrapple, { pinned }).resolve({ die, opponentDie: 10 }).outcome;
  expect([outcome(false, 11), outcome(true, 11), outcome(true, 9)]).toMatchObject([
    { id: "success", free: true },
    { id: "unpinned", free: false },
    { id: "failure", free: false },
  ]);
  expect(check(escapeGrapple).take(10).blocked).toBeDefined();
});

test("a tight space is DC 30, if the head fits", () => {
  expect(dcOf(squeeze)).toBe(30);
  expect(check(squeeze, { headFits: false }).blocked).toBeDefined();
});

test("Agile and armor change the bonus", () => {
  expect(skillBonus(skill, { feats: ["agile"], armor: "studded-leather" }).total).toBe(1);
});
