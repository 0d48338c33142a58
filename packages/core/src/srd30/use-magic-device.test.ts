import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import * as umd from "./use-magic-device.ts";

const { skill, activateBlindly, emulateSpellAbility } = umd;

test("the table's DCs", () => {
  const tasks = [activateBlindly, emulateSpellAbility, umd.emulateClassFeature, umd.emulateRace, umd.emulateAlignment];
  expect(tasks.map((task) => dcOf(task))).toEqual([25, 20, 20, 25, 30]);
  expect(dcOf(umd.decipher, { spellLevel: 3 })).toBe(28);
});

test("only a bard or a rogue may use it, and an actor with no class is assumed to be one", () => {
  const attempt = (classes) => check(activateBlindly, {}, { bonus: 5, classes });
  const classes = [{ bard: 1 }, { wizard: 5, rogue: 1 }, { wizard: 5 }, undefined];
  expect(classes.map((each) => Boolean(attempt(each).blocked))).toEqual([false, false, true, false]);
  expect(attempt(undefined).notes.join()).toMatch(/No class was given/);
});

test("no task allows taking 10", () => {
  expect(skill.tasks.filter((task) => !check(task, {}, { bonus: 5 }).take(10).blocked)).toEqual([]);
});

describe("activating blindly", () => {
  test("works on 25, fails down to 16, and is a mishap on 15", () => {
    const ids = [25, 24, 16, 15].map((total) => outcomeAt(activateBlindly, {}, total).id);
    expect(ids).toEqual(["success", "failure", "failure", "mishap"]);
    expect(outcomeAt(activateBlindly, {}, 15).damage).toBe("2d6");
  });

  test("is 2 easier after a first time", () => {
    expect(bonusOf(activateBlindly, { activatedBefore: true }, { bonus: 5 })).toBe(7);
  });

  test("a natural 1 locks the item only when it fails, and can be a mishap too", () => {
    const onOne = (bonus) => check(activateBlindly, {}, { bonus }).resolve({ die: 1 }).outcome;
    expect(onOne(24)).toMatchObject({ id: "success", lockedOut: false });
    expect(onOne(23)).toMatchObject({ lockedOut: true, mishap: false });
    expect(onOne(14)).toMatchObject({ lockedOut: true, mishap: true });
  });
});

describe("emulating spell ability", () => {
  test("gives a caster level of the result less 20, and 0 will do", () => {
    expect(outcomeAt(emulateSpellAbility, {}, 19).id).toBe("failure");
    expect(outcomeAt(emulateSpellAbility, {}, 20)).toMatchObject({ id: "success", casterLevel: 0 });
    expect(outcomeAt(emulateSpellAbility, {}, 27).casterLevel).toBe(7);
  });

  test("below a scroll's caster level, calls for a caster level check", () => {
    const at = (total) => outcomeAt(emulateSpellAbility, { scroll: true, casterLevel: 5 }, total);
    expect(at(24)).toMatchObject({ id: "caster-level-check", casterLevel: 4, casterLevelDc: 6 });
    expect(at(25)).toMatchObject({ id: "success", casterLevelDc: 0 });
  });

  test("a harder situation lowers the caster level with the chance", () => {
    expect(outcomeAt(emulateSpellAbility, { situationalModifier: 2 }, 27).casterLevel).toBe(5);
  });

  test("Spellcraft and Decipher Script each add 2, for scrolls only", () => {
    const actor = { ranks: { "use-magic-device": 1, spellcraft: 5, "decipher-script": 5 } };
    expect([false, true].map((scroll) => bonusOf(emulateSpellAbility, { scroll }, actor))).toEqual([1, 5]);
  });
});

test("an emulated level is the result less 20, and an emulated score the result less 15", () => {
  expect(outcomeAt(umd.emulateClassFeature, {}, 26).level).toBe(6);
  expect(outcomeAt(umd.emulateAbilityScore, {}, 26).score).toBe(11);
});
