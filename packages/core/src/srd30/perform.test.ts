import { expect, test } from "vitest";
import { check, skillEffects } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { earn, skill } from "./perform.ts";

test.each([
  [10, "", "1d10 cp"],
  [15, "1d10 cp", "1d10 sp"],
  [20, "1d10 sp", "3d10 sp"],
  [25, "3d10 sp", "1d6 gp"],
  [30, "1d6 gp", "3d6 gp"],
])("%i is the step from '%s' to '%s'", (total, below, reached) => {
  expect([outcomeAt(earn, {}, total - 1).pay, outcomeAt(earn, {}, total).pay]).toEqual([below, reached]);
});

test("each earlier failure raises every tier by 2", () => {
  expect([35, 36].map((total) => outcomeAt(earn, { earlierFailures: 3 }, total).pay)).toEqual(["1d6 gp", "3d6 gp"]);
  expect(check(earn).take(20).blocked.reason).toMatch(/cost/);
});

test("a masterwork instrument gives +2", () => {
  expect(bonusOf(earn, { masterworkInstrument: true }, { bonus: 3 })).toBe(5);
});

test("each whole rank is one form", () => {
  expect(skillEffects(skill, { ranks: { perform: 3.5 } })).toMatchObject([{ id: "forms", value: 3 }]);
  expect(skill.references[0].rows).toHaveLength(22);
});

test("a form shows the instrument beside earlier failures", () => {
  expect(earn.main).toEqual(["earlierFailures", "masterworkInstrument", "prosperousCity"]);
});
