import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { outcomeAt } from "../testing/helpers.ts";
import * as autohypnosis from "./autohypnosis.ts";

const tasks = { ...autohypnosis };
const { actDisabled, memorize, resistDying, skill, toleratePoison } = autohypnosis;

test.each([
  ["ignoreCaltrop", {}, 18, "never"],
  ["memorize", {}, 15, "free"],
  ["recall", {}, 15, "free"],
  ["resistDying", {}, 15, "costly"],
  ["resistFear", { saveDc: 17 }, 17, "never"],
  ["toleratePoison", { saveDc: 13 }, 13, "never"],
  ["actDisabled", {}, 20, "free"],
])("%s with %j is DC %i, takes no action, and its retry is %s", (verb, inputs, total, kind) => {
  expect(check(tasks[verb], inputs)).toMatchObject({ dc: { total }, retry: { kind }, time: { rounds: 0 } });
});

test("one check memorizes up to 800 words, of anything but magical writing", () => {
  expect([14, 15].map((total) => outcomeAt(memorize, {}, total).words)).toEqual([0, 800]);
  expect(check(memorize, { magicalWriting: true }, { bonus: 9 }).blocked.reason).toMatch(/Magical/);
});

test("resisting death follows the text's DC 15, and says that the table differs", () => {
  expect(outcomeAt(resistDying, {}, 15)).toMatchObject({ stable: true, damage: 0 });
  expect(outcomeAt(resistDying, {}, 14)).toMatchObject({ stable: false, damage: 1 });
  expect(check(resistDying).notes.join()).toMatch(/DC 20/);
});

test("acting while disabled costs a hit point only after a failure", () => {
  expect([19, 20].map((total) => outcomeAt(actDisabled, {}, total).damageIfActing)).toEqual([1, 0]);
});

test("it cannot replace the first save against poison", () => {
  const blocked = (initialSave) => Boolean(check(toleratePoison, { initialSave }, { bonus: 9 }).blocked);
  expect([false, true].map(blocked)).toEqual([false, true]);
});

test("it uses Wisdom, needs training, and gains from 5 ranks in Concentration", () => {
  const total = (concentration) =>
    skillBonus(skill, { abilities: { wis: 16 }, ranks: { autohypnosis: 1, concentration } }).total;
  expect([4, 5].map(total)).toEqual([4, 6]);
  expect(check(memorize).blocked.reason).toMatch(/training/);
});
