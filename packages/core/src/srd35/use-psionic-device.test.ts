import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import * as device from "./use-psionic-device.ts";

const tasks = { ...device };
const { activateBlindly, addressStone, emulateAbilityScore, emulateClassFeature, skill, useDorje, useStone } = device;

test.each([
  ["activateBlindly", { powerLevel: 9 }, 25],
  ["addressStone", { powerLevel: 3 }, 28],
  ["emulateAbilityScore", { neededScore: 13 }, 28],
  ["emulateAlignment", {}, 30],
  ["emulateClassFeature", {}, 20],
  ["emulateRace", {}, 25],
  ["useDorje", {}, 20],
  ["useStone", { manifesterLevel: 7 }, 27],
])("%s with %j is DC %i, and allows no taking 10 and no aid", (verb, inputs, dc) => {
  const attempt = check(tasks[verb], inputs, { bonus: 5 });
  expect(attempt.dc.total).toBe(dc);
  expect(attempt.take(10).blocked.reason).toMatch(/Psionic devices/);
  expect(check(tasks[verb], { helpers: 1 }, { bonus: 5 }).blocked.reason).toMatch(/aid/);
});

test("failing a blind activation by 10 burns for 1d4 a power level", () => {
  expect(outcomeAt(activateBlindly, { powerLevel: 3 }, 16)).toMatchObject({ brainburn: false, damage: "" });
  expect(outcomeAt(activateBlindly, { powerLevel: 3 }, 15)).toMatchObject({ brainburn: true, damage: "3d4" });
  expect(bonusOf(activateBlindly, { activatedBefore: true }, { bonus: 5 })).toBe(7);
});

test("a natural 1 locks the item only when an activation fails", () => {
  const onAOne = (task, bonus) => check(task, {}, { bonus }).resolve({ die: 1 }).outcome;
  expect([18, 19].map((bonus) => onAOne(useDorje, bonus).lockedOut)).toEqual([true, false]);
  expect(onAOne(activateBlindly, 0)).toMatchObject({ brainburn: true, lockedOut: true });
  expect(onAOne(addressStone, 0).id).toBe("failure");
});

test("the result less 15 is the emulated score, and less 20 the emulated level", () => {
  expect(outcomeAt(emulateAbilityScore, {}, 27).score).toBe(12);
  expect(outcomeAt(emulateClassFeature, {}, 27).level).toBe(7);
  const gifted = { bonus: 0, abilities: { wis: 13 } };
  expect(check(emulateAbilityScore, { ability: "wis", neededScore: 13 }, gifted).automatic).toBeDefined();
  expect(check(emulateAbilityScore, { ability: "wis", neededScore: 14 }, gifted).automatic).toBeUndefined();
});

test("5 ranks in Psicraft help with power stones only", () => {
  const actor = { ranks: { psicraft: 5, spellcraft: 5, "decipher-script": 5 } };
  const uses = [useStone, addressStone, emulateAbilityScore, useDorje, activateBlindly];
  expect(uses.map((task) => bonusOf(task, {}, actor))).toEqual([2, 2, 2, 0, 0]);
  expect(bonusOf(activateBlindly, { powerStone: true }, actor)).toBe(2);
});

test("Psionic Affinity helps, and Magical Aptitude does not", () => {
  const total = (feat) => skillBonus(skill, { abilities: { cha: 14 }, feats: [feat] }).total;
  expect(["psionic-affinity", "magical-aptitude"].map(total)).toEqual([4, 2]);
});

test("addressing a stone takes a minute", () => {
  expect(check(addressStone).time.rounds).toBe(10);
});
