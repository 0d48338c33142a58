import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import {
  controlMount,
  fastMount,
  fightWithWarhorse,
  guideWithKnees,
  leap,
  skill,
  softFall,
  stayInSaddle,
  takeCover,
} from "./ride.ts";

test.each([
  [stayInSaddle, 5, { falls: false }, { falls: true }],
  [guideWithKnees, 5, { freeHands: 2 }, { freeHands: 1 }],
  [fightWithWarhorse, 10, { riderAttacks: true }, { riderAttacks: false }],
  [takeCover, 15, { cover: true }, { cover: false }],
  [softFall, 15, { damage: "" }, { damage: "1d6" }],
  [leap, 15, { falls: false }, { falls: true, damage: "" }],
  [controlMount, 20, { losesRound: false }, { losesRound: true }],
  [fastMount, 20, { usesMove: false }, { usesMove: true }],
])("$0.id turns on DC $1", (task, dc, met, missed) => {
  expect([dc, dc - 1].map((total) => outcomeAt(task, {}, total))).toMatchObject([met, missed]);
});

test("an unfamiliar mount takes 2 or 5 ranks, and never more than the rider has", () => {
  const bonus = (mount, ride) => bonusOf(stayInSaddle, { mount }, { abilities: { dex: 14 }, ranks: { ride } });
  expect([
    bonus("different", 1),
    bonus("different", 6),
    bonus("very-different", 3),
    bonus("very-different", 6),
  ]).toEqual([2, 6, 2, 3]);
});

test("a printed total loses the full amount, and says so", () => {
  const attempt = check(stayInSaddle, { mount: "very-different" }, { bonus: 3 });
  expect(attempt.bonus.total).toBe(-2);
  expect(attempt.notes.join()).toMatch(/at least 5 ranks/);
});

test("bareback is −5, and leaves no saddle to give +2", () => {
  expect(bonusOf(takeCover, { bareback: true }, {})).toBe(-5);
  expect([false, true].map((bareback) => bonusOf(stayInSaddle, { bareback, militarySaddle: true }, {}))).toEqual([
    2, -5,
  ]);
});

test("armor counts only for a fast mount, which needs a move action in hand", () => {
  expect([stayInSaddle, fastMount].map((task) => bonusOf(task, {}, { armor: "full-plate" }))).toEqual([0, -6]);
  expect(check(fastMount, { moveAvailable: false }).blocked).toBeDefined();
});

test("a leap uses the lower of the two bonuses, without the saddle", () => {
  const jumpBonus = (mountJumpBonus) =>
    check(leap, { mountJumpBonus, militarySaddle: true }, { bonus: 6 }).resolve({ die: 10 }).outcome.jumpBonus;
  expect([4, 7, undefined].map(jumpBonus)).toEqual([4, 6, 6]);
});

test("a warhorse needs no controlling", () => {
  expect(check(controlMount, { warTrained: true }).odds().success).toBe(1);
});

test("5 ranks in Handle Animal give +2", () => {
  expect([4, 5].map((ranks) => skillBonus(skill, { ranks: { "handle-animal": ranks } }).total)).toEqual([0, 2]);
});
