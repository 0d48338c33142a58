import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import * as umd from "./use-magic-device.ts";

const { skill, activateBlindly, casterLevelCheck, emulateSpellAbility } = umd;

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

  test("a mishap is besides a scroll's own", () => {
    expect(outcomeAt(activateBlindly, { scroll: true }, 15).text).toMatch(/on top of any that a scroll/);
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

  test("gives a wand no caster level of the user's, and promises no scroll of unknown level", () => {
    expect(outcomeAt(emulateSpellAbility, {}, 23).text).toBe("Uses the wand.");
    expect(outcomeAt(emulateSpellAbility, { scroll: true }, 20).text).toMatch(/level 0.*needs a caster level check/);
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

test.each([
  [{}, 26, "success", 6],
  [{ neededLevel: 5 }, 25, "success", 5],
  [{ neededLevel: 5 }, 24, "failure", 4],
  [{ neededLevel: 5 }, 19, "failure", 0],
  [{ situationalModifier: 2 }, 26, "success", 4],
  [{ neededLevel: 5, situationalModifier: 2 }, 26, "failure", 4],
])("a class feature with %j and a result of %i is a %s, at level %i", (inputs, total, id, level) => {
  expect(outcomeAt(umd.emulateClassFeature, inputs, total)).toMatchObject({ id, level });
});

test.each([
  [{ neededScore: 13 }, 28, "success", 13],
  [{ neededScore: 13 }, 27, "failure", 12],
  [{ neededScore: 13, situationalModifier: 2 }, 29, "failure", 12],
  [{ neededScore: 13, situationalModifier: -2 }, 26, "success", 13],
])("an ability score with %j and a total of %i is a %s, at %i", (inputs, total, id, score) => {
  expect(outcomeAt(umd.emulateAbilityScore, inputs, total)).toMatchObject({ id, score });
});

test("with no score to reach, a harder situation still lowers the score", () => {
  const attempt = check(umd.emulateAbilityScore, { situationalModifier: 2 }, { bonus: 18 });
  expect(attempt.resolve({ die: 10 }).outcome.score).toBe(11);
});

test("every activation is part of a standard action", () => {
  const others = skill.tasks.filter((task) => !/standard action/.test(check(task).time.text));
  expect(others.map(({ id }) => id.split(".")[1])).toEqual(["decipher", "check", "aid"]);
});

test("the caster level check adds the emulated level alone, against 1 above the scroll's", () => {
  const attemptAt = (emulatedLevel) =>
    check(casterLevelCheck, { emulatedLevel, casterLevel: 9 }, { bonus: 15, affectedBy: ["eagles-splendor"] });
  expect(attemptAt(3)).toMatchObject({ bonus: { total: 3 }, dc: { total: 10 } });
  expect([6, 7].map((die) => attemptAt(3).resolve({ die }).outcome.wisdomDc)).toEqual([5, 0]);
  expect([8, 9].map((level) => attemptAt(level).odds().success)).toEqual([0.95, 1]);
});
