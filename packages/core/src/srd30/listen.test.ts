import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { dcOf, outcomeAt } from "../testing/helpers.ts";
import { hear, hearSneaker, skill } from "./listen.ts";

test.each([
  ["talking", 0],
  ["medium-armor", 5],
  ["unarmored", 10],
  ["rogue", 15],
  ["cat", 19],
  ["owl", 30],
])("%s is heard on %i and no less", (sound, dc) => {
  expect([dc - 1, dc].map((total) => outcomeAt(hear, { sound }, total).id)).toEqual(["failure", "success"]);
});

test("each whole 10 ft adds 1, each door 5 and each stone wall 15", () => {
  expect([9, 10, 19, 20].map((distanceFeet) => dcOf(hear, { distanceFeet }))).toEqual([0, 1, 1, 2]);
  expect(dcOf(hear, { doors: 2, stoneWalls: 3 })).toBe(55);
});

test("against a sneaker, distance and doors lower the listener, and pace lowers the sneaker", () => {
  const attempt = check(hearSneaker, { opponentBonus: 8, pace: "full", distanceFeet: 30, doors: 1 }, { bonus: 4 });
  expect([attempt.bonus.total, attempt.opponent.total, attempt.dc]).toEqual([-4, 3, undefined]);
});

test("the DM rolls, the first try is no action, and each retry is a full round", () => {
  const attempt = check(hear);
  expect([attempt.secret, attempt.time.rounds, attempt.take(20).time.text]).toEqual([true, 0, "2 minutes"]);
});

test("four races and Alertness add to the bonus, and armor takes nothing from it", () => {
  const races = ["elf", "gnome", "halfling", "half-elf", "dwarf"];
  expect(races.map((race) => skillBonus(skill, { race }).total)).toEqual([2, 2, 2, 1, 0]);
  expect(skillBonus(skill, { feats: ["alertness"], abilities: { wis: 14 }, armor: "full-plate" }).total).toBe(4);
});
