import { describe, expect, test } from "vitest";
import { check, skillEffects } from "../index.ts";
import { whyBlocked } from "../testing/contests.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { countersong, earn, fascinate, skill } from "./perform.ts";

const bard = (level, ranks) => ({ classes: { bard: level }, ranks: { "perform:sing": ranks } });

test("each category has its own ranks", () => {
  expect(bonusOf(earn, { specialty: "sing" }, bard(1, 4))).toBe(4);
  expect(bonusOf(earn, { specialty: "wind-instruments", masterworkInstrument: true }, bard(1, 4))).toBe(2);
});

test("pay follows the tiers, less earlier failures", () => {
  expect([0, 1].map((earlierFailures) => outcomeAt(earn, { earlierFailures }, 20).pay)).toEqual(["3d10 sp", "1d10 sp"]);
});

test.each([
  ["countersong", 1, 3],
  ["fascinate", 1, 3],
  ["inspire-courage", 1, 3],
  ["inspire-competence", 3, 6],
  ["suggestion", 6, 9],
  ["inspire-greatness", 9, 12],
  ["song-of-freedom", 12, 15],
  ["inspire-heroics", 15, 18],
  ["mass-suggestion", 18, 21],
])("%s needs bard level %i and %i ranks", (song, level, ranks) => {
  const usable = (actor) => skillEffects(skill, actor).find(({ id }) => id === song).value;
  const juniorBard = { ...bard(level, ranks), classes: { rogue: 1, ...(level > 1 && { bard: level - 1 }) } };
  expect([bard(level, ranks), bard(level, ranks - 0.5), juniorBard].map(usable)).toEqual([1, 0, 0]);
});

describe.each([countersong, fascinate])("$id", (task) => {
  test("needs a bard with 3 ranks in any one category", () => {
    expect(whyBlocked(task, { specialty: "dance" }, bard(1, 3))).toBeUndefined();
    expect(whyBlocked(task, {}, bard(1, 2))).toMatch(/3 ranks/);
    expect(whyBlocked(task, {}, { ...bard(1, 4), classes: { monk: 1 } })).toMatch(/Only a bard/);
  });

  test("assumes the ranks behind a printed total", () => {
    const attempt = check(task, {}, { bonus: 6 });
    expect(attempt.blocked).toBeUndefined();
    expect(attempt.notes.join()).toMatch(/at least 3 ranks/);
  });
});

test("a countersong's result stands in for a save", () => {
  expect(outcomeAt(countersong, {}, 23).save).toBe(23);
});

describe("fascinating", () => {
  test.each([
    [1, 1],
    [3, 1],
    [4, 2],
    [7, 3],
  ])("at level %i holds %i, with the result as the save DC", (level, targets) => {
    expect(outcomeAt(fascinate, {}, 18, bard(level, 4))).toMatchObject({ saveDc: 18, targets, rounds: level });
  });

  test("reaches 90 ft, in sight and away from danger", () => {
    expect(whyBlocked(fascinate, { distanceFeet: 90 })).toBeUndefined();
    expect(whyBlocked(fascinate, { distanceFeet: 91 })).toMatch(/90 ft/);
    expect(whyBlocked(fascinate, { unseen: true })).toMatch(/see and hear/);
    expect(whyBlocked(fascinate, { dangerNearby: true })).toMatch(/danger/);
  });
});
