import { describe, expect, test } from "vitest";
import { defineRuleset } from "../engine/define-ruleset.ts";
import { rankRules } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

const terms = (ruleset, skill, classes, rest) => {
  const { classSkill, cost, maximum } = rankRules(ruleset, skill, { classes, ...rest });
  return [classSkill, cost, maximum];
};
const isClassSkill = (...given) => terms(...given)[0];

describe.each([srd30, srd35])("$id", (ruleset) => {
  test("every class has a table of known skills", () => {
    const { rules } = ruleset;
    const { classTables } = rules;
    expect(Object.keys(classTables)).toEqual(rules.classes);
    const listed = Object.values(classTables).flatMap(({ skills, domainSkills = [] }) => [...skills, ...domainSkills]);
    expect([...rules.skillIds, ...rules.specialties]).toEqual(expect.arrayContaining(listed));
  });

  test("a class skill costs 1 up to level + 3, and any other 2 up to half that", () => {
    expect(terms(ruleset, "climb", { fighter: 2 })).toEqual([true, 1, 5]);
    expect(terms(ruleset, "Move Silently", { fighter: 2 })).toEqual([false, 2, 2.5]);
  });

  test("one class lifts the limit for all, but not the cost", () => {
    expect(rankRules(ruleset, "tumble", { classes: { fighter: 4, rogue: 1 } })).toMatchObject({
      maximum: 8,
      cost: 1,
      costByClass: { fighter: 2, rogue: 1 },
    });
  });

  test("a list may hold one specialty, or all", () => {
    expect(isClassSkill(ruleset, "knowledge:arcana", { sorcerer: 1 })).toBe(true);
    expect(isClassSkill(ruleset, "knowledge:nature", { sorcerer: 1 })).toBe(false);
    expect(isClassSkill(ruleset, "knowledge:nature", { wizard: 1 })).toBe(true);
  });

  test("a renamed skill answers to both names", () => {
    expect(["survival", "wilderness-lore"].map((id) => isClassSkill(ruleset, id, { druid: 1 }))).toEqual([true, true]);
  });

  test("an expert's picks and a cleric's domains come from classSkills", () => {
    const picks = { classSkills: ["hide"] };
    expect(["hide", "spot"].map((id) => isClassSkill(ruleset, id, { expert: 1 }, picks))).toEqual([true, false]);
    expect(isClassSkill(ruleset, "hide", { cleric: 1 }, picks)).toBe(true);
    expect(rankRules(ruleset, "hide", { classes: { cleric: 1 } })).toMatchObject({
      classSkill: false,
      notes: [expect.stringMatching(/domain/)],
    });
  });

  test.each([{}, { classes: { expert: 1 } }, { classes: { ninja: 1 } }])("%o is assumed to have the skill", (actor) => {
    const { classSkill, notes } = rankRules(ruleset, "hide", actor);
    expect(classSkill).toBe(true);
    expect(notes[0]).toMatch(/assumes that Hide is a class skill/i);
  });

  test("languages have a cost and no limit", () => {
    expect(terms(ruleset, "speak-language", { fighter: 1 })).toEqual([false, 2, undefined]);
  });
});

test("a skill is exclusive in 3.0 alone", () => {
  expect(terms(srd30, "use-magic-device", { fighter: 1 })).toEqual([false, undefined, 0]);
  expect(terms(srd35, "use-magic-device", { fighter: 1 })).toEqual([false, 2, 2]);
  expect(rankRules(srd30, "use-magic-device", { classes: { fighter: 1, bard: 1 } }).costByClass).toEqual({ bard: 1 });
});

test("a merged skill is a class skill wherever either half was", () => {
  const { rules } = srd35;
  const aliases = { listen: "perception", spot: "perception" };
  const merged = defineRuleset({ ...rules, aliases, skillIds: [...rules.skillIds, "perception"] }, []);
  expect(isClassSkill(merged, "spot", { barbarian: 1 })).toBe(true);
  expect(isClassSkill(merged, "perception", { fighter: 1 })).toBe(false);
});

test("an unknown skill is an error that names the nearest", () => {
  expect(() => rankRules(srd30, "tumbel")).toThrow(/Did you mean "tumble"/);
});
