import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { notice, noticeInvisible, seeHider, seeThroughDisguise, skill } from "./spot.ts";

test("race and Alertness", () => {
  expect(["elf", "half-elf", "gnome"].map((race) => skillBonus(skill, { race, feats: ["alertness"] }).total)).toEqual([
    4, 3, 2,
  ]);
});

test.each([seeHider, seeThroughDisguise, notice, noticeInvisible])(
  "$id: −1 for each whole 10 ft, −5 if distracted",
  (task) => {
    expect([9, 10, 29].map((distanceFeet) => bonusOf(task, { distanceFeet }, {}))).toEqual([0, -1, -2]);
    expect(bonusOf(task, { distracted: true }, {})).toBe(-5);
    expect(check(task, { distracted: true }).take(10).blocked).toBeDefined();
  },
);

test.each([
  ["half", 6],
  ["full", 1],
  ["running", -14],
])("a hider with +6 at pace %s has %i, at any distance", (pace, total) => {
  expect(check(seeHider, { pace, opponentBonus: 6, distanceFeet: 50 }).opponent.total).toBe(total);
});

test("knowing the person helps against a disguise", () => {
  const rows = ["none", "sight", "friend", "close-friend", "intimate"];
  expect(rows.map((familiarity) => bonusOf(seeThroughDisguise, { familiarity }, {}))).toEqual([0, 4, 6, 8, 10]);
});

test("an invisible creature takes a result above 20", () => {
  expect([20, 21].map((total) => outcomeAt(noticeInvisible, {}, total).id)).toEqual(["failure", "success"]);
});

test("looking again is a full-round action", () => {
  expect(check(notice)).toMatchObject({ time: { rounds: 0 }, retry: { rounds: 1 } });
});

test("Skill Mastery lets a distracted spotter take 10", () => {
  expect(check(notice, { distracted: true }, { feats: ["skill-mastery:spot"] }).take(10).total).toBe(5);
});
