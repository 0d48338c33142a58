import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { dive, escapeQuicksand, escapeRapids, holdBreath, resistCurrent, resistFatigue, skill, swim } from "./swim.ts";

const FISH = { swimSpeed: 40 };

test("armor and load count double, and Athletic gives +2", () => {
  expect(skillBonus(skill, { armor: "chain-shirt", feats: ["athletic"] }).total).toBe(-2);
  expect(skillBonus(skill, { carriedPounds: 50 }).total).toBe(-6);
});

test("success swims, failure stalls, and failure by 5 sinks", () => {
  expect([15, 11, 10].map((total) => outcomeAt(swim, { water: "rough", fullRound: true }, total))).toMatchObject([
    { feet: 15 },
    { feet: 0, underwater: false },
    { underwater: true },
  ]);
});

test("stormy water forbids taking 10", () => {
  const refused = (task, water) => Boolean(check(task, { water }).take(10).blocked);
  expect([refused(swim, "rough"), refused(swim, "stormy"), refused(resistFatigue, "stormy")]).toEqual([
    false,
    true,
    true,
  ]);
});

test("a swim speed moves without a check, gives +8, and always allows taking 10", () => {
  expect(check(swim, { water: "stormy" }, FISH).resolve({ die: 1 }).outcome.feet).toBe(40);
  expect(check(resistFatigue, {}, FISH).automatic).toBeDefined();
  expect(check(escapeRapids, { threatened: true }, FISH).take(10).total).toBe(18);
  expect(check(holdBreath, { threatened: true }, FISH).take(10).blocked).toBeDefined();
});

test("each hour is DC 20 or 1d6 nonlethal damage, and only there does Endurance help", () => {
  expect([20, 19].map((total) => outcomeAt(resistFatigue, {}, total).nonlethalDamage)).toEqual(["", "1d6"]);
  expect([resistFatigue, swim].map((task) => bonusOf(task, {}, { feats: ["endurance"] }))).toEqual([4, 0]);
});

test.each([
  [13, 0, "automatic"],
  [14, 0, 10],
  [17, 0, 13],
  [12, 2, 10],
  [6, 6, "automatic"],
  [7, 7, 10],
  [9, 9, 12],
])("at Constitution 14, after %i rounds, %i of them busy, holding breath is %s", (roundsUnderwater, busyRounds, dc) => {
  const attempt = check(holdBreath, { roundsUnderwater, busyRounds }, { abilities: { con: 14 } });
  expect(attempt.automatic ? "automatic" : attempt.dc.total).toBe(dc);
});

test("holding breath is a Constitution check, which Endurance helps", () => {
  const actor = { bonus: 12, abilities: { con: 14 }, feats: ["endurance"] };
  const attempt = check(holdBreath, { roundsUnderwater: 14 }, actor);
  expect([4, 3].map((die) => attempt.resolve({ die }).outcome.drowning)).toEqual([false, true]);
});

test("a dive is DC 15, and 5 more for each 50 ft", () => {
  expect([49, 50].map((fallFeet) => dcOf(dive, { fallFeet }))).toEqual([15, 20]);
});

test("quicksand is DC 10 to float, 15 to move, and 15 plus the rounds under to surface", () => {
  expect(["tread", "move", "surface"].map((goal) => dcOf(escapeQuicksand, { goal, roundsUnderwater: 2 }))).toEqual([
    10, 15, 17,
  ]);
  expect([15, 11, 10].map((total) => outcomeAt(escapeQuicksand, { goal: "move" }, total))).toMatchObject([
    { feet: 5 },
    { underwater: false },
    { underwater: true },
  ]);
  expect(outcomeAt(escapeQuicksand, { goal: "surface" }, 14).underwater).toBe(true);
});

test("rapids are DC 20, and 5 more catches hold of something", () => {
  expect([19, 24, 25].map((total) => outcomeAt(escapeRapids, {}, total).id)).toEqual([
    "underwater",
    "success",
    "stopped",
  ]);
  expect(check(escapeRapids).take(10).blocked).toBeDefined();
});

test("fast water hurts even on a success", () => {
  expect(outcomeAt(resistCurrent, {}, 15)).toMatchObject({ nonlethalDamage: "1d3", damage: "", checksAgain: false });
  expect(outcomeAt(resistCurrent, { rocks: true }, 14)).toMatchObject({ damage: "1d6", checksAgain: true });
});

test("no check takes 20, not even the plain one, because failure risks sinking", () => {
  expect(skill.tasks.filter((task) => !check(task, {}, { bonus: 5 }).take(20).blocked)).toEqual([]);
});
