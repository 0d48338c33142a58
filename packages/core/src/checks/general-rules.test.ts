import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { RULESETS } from "../testing/every-task.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { sampleSkill } from "../testing/sample-skill.ts";

const { fixed, contest, open, aid, check: plain } = sampleSkill();

test("aid is DC 10, gives 2, and must be rolled", () => {
  expect([9, 10].map((total) => outcomeAt(aid, {}, total).bonus)).toEqual([0, 2]);
  expect(check(aid).take(10).blocked.reason).toBe("Aid must be rolled.");
});

test("no one aids with a skill that they could not use alone", () => {
  expect(check(sampleSkill({ header: { trainedOnly: true } }).aid).blocked.reason).toMatch(/training/);
});

test("each helper adds 2, and conditions add or take 2", () => {
  const situations = [{ helpers: 3 }, { conditions: "favorable" }, { conditions: "unfavorable" }];
  expect(situations.map((inputs) => bonusOf(fixed, inputs, { bonus: 1 }))).toEqual([7, 3, -1]);
});

test("situationalModifier raises the DC, or else the opponent, or else lowers the result", () => {
  const numbers = (task) => {
    const { bonus, dc, opponent } = check(task, { situationalModifier: 3 });
    return [bonus.total, dc?.total, opponent?.total];
  };
  expect(numbers(fixed)).toEqual([0, 18, undefined]);
  expect(numbers(contest)).toEqual([0, undefined, 3]);
  expect(numbers(open)).toEqual([-3, undefined, undefined]);
});

test("checkModifier adds to the actor's bonus", () => {
  expect([fixed, contest, open].map((task) => bonusOf(task, { checkModifier: 3 }, {}))).toEqual([3, 3, 3]);
});

test("with nothing to beat there is no success", () => {
  const attempt = check(open);
  expect([attempt.resolve({ die: 20 }).success, attempt.odds().success]).toEqual([undefined, undefined]);
});

test("a plain check takes any DC, 0 included", () => {
  expect([-5, 0, 40].map((dc) => dcOf(plain, { dc }))).toEqual([-5, 0, 40]);
});

describe.each(RULESETS)("an ability check in $id", (ruleset) => {
  const task = ruleset.task("ability.check");

  test("adds the ability's modifier, and no skill total", () => {
    const attempt = check(task, { ability: "con", dc: 12 }, { abilities: { con: 15, str: 3 }, bonus: 9 });
    expect([attempt.bonus.total, attempt.odds().success]).toEqual([2, 0.55]);
    expect(attempt.notes.join()).toMatch(/A skill total adds nothing/);
  });

  test("allows taking 10 and 20", () => {
    expect([10, 20].map((number) => check(task).take(number).total)).toEqual([10, 20]);
  });

  test("suffers from armor only without proficiency, and only for Strength and Dexterity", () => {
    const wearing = (proficient) => (ability) => bonusOf(task, { ability }, { armor: { id: "chainmail", proficient } });
    expect(["str", "dex", "con"].map(wearing(false))).toEqual([-5, -5, 0]);
    expect(["str", "dex", "con"].map(wearing(true))).toEqual([0, 0, 0]);
  });
});
