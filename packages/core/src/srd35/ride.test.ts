import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import {
  fastMount,
  guideWithKnees,
  leap,
  negateHit,
  resistTrip,
  runDownhill,
  skill,
  spur,
  stayInSaddle,
} from "./ride.ts";

test("an ill-suited mount and riding bareback are each −5", () => {
  expect(bonusOf(guideWithKnees, { illSuited: true, bareback: true }, {})).toBe(-10);
});

test("Animal Affinity and Handle Animal each give +2, and armor takes nothing", () => {
  expect(
    skillBonus(skill, { feats: ["animal-affinity"], ranks: { "handle-animal": 5 }, armor: "full-plate" }).total,
  ).toBe(4);
});

test("a military saddle gives +2, and better odds to an unconscious rider", () => {
  const attempt = check(stayInSaddle, { militarySaddle: true });
  expect(attempt.bonus.total).toBe(2);
  expect([attempt, check(stayInSaddle)].map(({ notes }) => notes.join().match(/\d+%/)[0])).toEqual(["75%", "50%"]);
});

test("a rider thrown by a leap takes at least 1d6", () => {
  expect([undefined, 5, 20].map((fallFeet) => outcomeAt(leap, { fallFeet }, 14).damage)).toEqual(["1d6", "1d6", "2d6"]);
  expect(outcomeAt(leap, { fallFeet: 20 }, 15).damage).toBe("");
});

test("spurring adds 10 ft, and its damage doubles each round", () => {
  expect([0, 1, 3].map((earlierRounds) => outcomeAt(spur, { earlierRounds }, 15).mountDamage)).toEqual([1, 2, 8]);
  expect([15, 14].map((total) => outcomeAt(spur, {}, total))).toMatchObject([
    { extraFeet: 10 },
    { extraFeet: 0, mountDamage: 0 },
  ]);
});

test("a fast mount counts armor, and needs a mount at most one size larger", () => {
  expect(bonusOf(fastMount, {}, { bonus: 8, armor: "breastplate" })).toBe(4);
  const isBlocked = (race) => Boolean(check(fastMount, { mountSize: "large" }, { race }).blocked);
  expect(["human", "halfling"].map(isBlocked)).toEqual([false, true]);
});

test("Mounted Combat must beat the attack roll, and needs the feat", () => {
  const rider = { feats: ["mounted-combat"] };
  expect([18, 19].map((total) => outcomeAt(negateHit, { attackRoll: 18 }, total, rider).negated)).toEqual([
    false,
    true,
  ]);
  expect(check(negateHit, {}, { feats: [] }).blocked).toBeDefined();
});

test("resisting a trip is opposed, and counts the rider's size and saddle", () => {
  const attempt = check(resistTrip, { militarySaddle: true }, { bonus: 5, size: "small" });
  expect(attempt.bonus.total).toBe(3);
  expect([6, 7].map((die) => attempt.resolve({ die, opponentDie: 10 }).outcome.falls)).toEqual([true, false]);
});

test("a steep slope is DC 10", () => {
  expect([10, 6, 5].map((total) => outcomeAt(runDownhill, {}, total).id)).toEqual(["success", "failure", "fall"]);
});
