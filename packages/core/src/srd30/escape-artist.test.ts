import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { escapeGrapple, escapeRestraint, escapeRopes, skill, squeeze } from "./escape-artist.ts";

test.each([
  ["net", 20, 1],
  ["spell", 20, 1],
  ["snare", 23, 10],
  ["manacles", 30, 10],
  ["masterwork-manacles", 35, 10],
])("%s is DC %i and takes %i rounds", (restraint, dc, rounds) => {
  expect(check(escapeRestraint, { restraint })).toMatchObject({ dc: { total: dc }, time: { rounds } });
});

test("the binder gains +10, and whatever helps Use Rope", () => {
  expect(check(escapeRopes, { opponentBonus: 3 }).opponent.total).toBe(13);
  expect(check(escapeRopes, { silkRope: true, animatedRope: true, opponentSynergy: true }).opponent.total).toBe(16);
});

test("Use Rope helps only against ropes", () => {
  const actor = { ranks: { "use-rope": 5 } };
  expect([escapeRopes, escapeRestraint].map((task) => bonusOf(task, {}, actor))).toEqual([2, 0]);
});

test("taking 20 is allowed unless someone actively opposes it", () => {
  expect(check(escapeRopes).take(20)).toMatchObject({ total: 20, time: { rounds: 200 } });
  expect(check(escapeRestraint, { activelyOpposed: true }).take(20).blocked).toBeDefined();
  expect(check(escapeGrapple, { threatened: false }).take(20).blocked).toBeDefined();
});

test("a grapple is opposed, and a tight space is DC 30", () => {
  const attempt = check(escapeGrapple, { opponentBonus: 5 }, { bonus: 4 });
  expect([11, 12].map((die) => attempt.resolve({ die, opponentDie: 10 }).success)).toEqual([false, true]);
  expect(dcOf(squeeze)).toBe(30);
});

test("armor counts, and Agile is not a 3.0 feat", () => {
  expect(skillBonus(skill, { armor: "chain-shirt", feats: ["agile"] }).total).toBe(-2);
});
