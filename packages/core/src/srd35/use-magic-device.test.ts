import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import * as umd from "./use-magic-device.ts";

const { skill, useWand, useScroll, decipher, emulateAbilityScore } = umd;

test("the table's DCs", () => {
  const tasks = [umd.activateBlindly, useWand, umd.emulateClassFeature, umd.emulateRace, umd.emulateAlignment];
  expect(tasks.map((task) => dcOf(task))).toEqual([25, 20, 20, 25, 30]);
  expect([dcOf(useScroll, { casterLevel: 7 }), dcOf(decipher, { spellLevel: 9 })]).toEqual([27, 34]);
});

test("any class may use it, with a rank", () => {
  const blocked = (ranks) =>
    check(useWand, {}, { classes: { fighter: 1 }, ranks: { "use-magic-device": ranks } }).blocked;
  expect([0.5, 1].map((ranks) => Boolean(blocked(ranks)))).toEqual([true, false]);
});

test.each([
  ["wand", useWand, 20],
  ["scroll", useScroll, 21],
])("a natural 1 locks a %s only when it fails", (_, task, dc) => {
  const locked = (bonus, die) => check(task, {}, { bonus }).resolve({ die }).outcome.lockedOut;
  expect([locked(dc - 2, 1), locked(dc - 1, 1), locked(0, 2)]).toEqual([true, false, false]);
});

test("the synergies hold for a scroll and not for a wand, on top of a printed total", () => {
  const actor = { bonus: 6, ranks: { spellcraft: 5, "decipher-script": 5 } };
  expect([useScroll, useWand].map((task) => bonusOf(task, {}, actor))).toEqual([10, 6]);
});

test("an ability score needs a result 15 above it, or no check where the user has it", () => {
  const inputs = { neededScore: 13, ability: "wis" };
  expect([27, 28].map((total) => outcomeAt(emulateAbilityScore, inputs, total).id)).toEqual(["failure", "success"]);
  const automatic = (wis) => Boolean(check(emulateAbilityScore, inputs, { bonus: 0, abilities: { wis } }).automatic);
  expect([12, 13].map(automatic)).toEqual([false, true]);
});

test("deciphering takes a minute, and an activation check no time of its own", () => {
  expect(check(useWand).time.rounds).toBe(0);
  expect(check(decipher).time.text).toBe("1 minute");
});

test("no one can aid, be aided or take 10, even with Skill Mastery", () => {
  const actor = { bonus: 5, feats: ["skill-mastery:use-magic-device"] };
  expect(
    check(
      umd.skill.tasks.find(({ id }) => id.endsWith(".aid")),
      {},
      actor,
    ).blocked.reason,
  ).toMatch(/aid/);
  expect(check(useWand, { helpers: 1 }, actor).blocked.reason).toMatch(/aid/);
  expect(check(useWand, {}, actor).take(10).blocked.reason).toMatch(/unpredictable/);
});

test("Magical Aptitude adds 2", () => {
  expect(skillBonus(skill, { abilities: { cha: 14 }, feats: ["magical-aptitude"] }).total).toBe(4);
});
