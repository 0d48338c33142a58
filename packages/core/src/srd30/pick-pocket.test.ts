import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { dcOf, outcomeAt } from "../testing/helpers.ts";
import { lift, palm, skill } from "./pick-pocket.ts";

test.each([
  [20, 20, "taken", true, false],
  [20, 21, "taken-noticed", true, true],
  [19, 19, "missed", false, false],
  [19, 20, "missed-noticed", false, true],
])("a result of %i against a Spot of %i is %s", (total, spot, id, taken, noticed) => {
  const attempt = check(lift, { opponentBonus: 12 }, { bonus: 5 });
  const { outcome, success } = attempt.resolve({ die: total - 5, opponentDie: spot - 12 });
  expect(outcome).toMatchObject({ id, taken, noticed });
  expect(success).toBe(taken);
});

test("the chance is of the taking alone, whoever watches", () => {
  expect([0, 40].map((opponentBonus) => check(lift, { opponentBonus }, { bonus: 9 }).odds().success)).toEqual([
    0.5, 0.5,
  ]);
});

test("palming unwatched is DC 10, with no opponent", () => {
  expect([9, 10].map((total) => outcomeAt(palm, {}, total).taken)).toEqual([false, true]);
  expect(check(palm, {}, { bonus: 0 }).opponent).toBeUndefined();
});

test("a close observer sees the trick without stopping it", () => {
  const attempt = check(palm, { observed: true }, { bonus: 0 });
  expect(attempt.resolve({ die: 10, opponentDie: 11 }).outcome).toMatchObject({ taken: true, noticed: true });
  expect(attempt.resolve({ die: 10, opponentDie: 10 }).outcome).toMatchObject({ taken: true, noticed: false });
});

test("distance and distraction lower the observer", () => {
  const inputs = { observed: true, opponentBonus: 6, distanceFeet: 20, opponentDistracted: true };
  expect(check(palm, inputs, { bonus: 0 }).opponent.total).toBe(-1);
});

test("a second try is 10 harder, so no check with the skill takes 20", () => {
  expect([lift, palm].map((task) => dcOf(task, { retry: true }))).toEqual([30, 20]);
  expect(skill.tasks.filter((task) => !check(task, {}, { bonus: 5 }).take(20).blocked)).toEqual([]);
});

test("needs a full rank", () => {
  const blocked = (ranks) => Boolean(check(lift, {}, { ranks: { "pick-pocket": ranks } }).blocked);
  expect([0.5, 1].map(blocked)).toEqual([true, false]);
});

test("5 ranks in Bluff add 2, and armor counts", () => {
  const total = (bluff) => skillBonus(skill, { ranks: { "pick-pocket": 4, bluff }, armor: "studded-leather" }).total;
  expect([4.5, 5].map(total)).toEqual([3, 5]);
});

test("an input that cannot matter is noted, and not silently dropped", () => {
  expect(check(palm, { opponentBonus: 9 }, { bonus: 0 }).notes.join()).toMatch(/Spot bonus" does not apply/);
});
