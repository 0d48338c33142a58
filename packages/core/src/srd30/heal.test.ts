import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { firstAid, longTermCare, skill, treatDisease, treatPoison, treatWound } from "./heal.ts";

test.each([firstAid, treatWound])("$id is a standard action at DC 15", (task) => {
  expect(check(task)).toMatchObject({ dc: { total: 15 }, time: { text: "A standard action" } });
});

test.each([
  ["light", 15, 10, 2],
  ["complete", 15, 15, 2],
  ["complete", 14, 0, 0],
])("%s rest, on a result of %i, gives a 5th-level patient %i hit points", (rest, total, hitPoints, abilityPoints) => {
  expect(outcomeAt(longTermCare, { rest, patientLevel: 5 }, total)).toMatchObject({ hitPoints, abilityPoints });
});

test("care is for up to six others", () => {
  expect(check(longTermCare, { patients: 6 }).blocked).toBeUndefined();
  expect(check(longTermCare, { patients: 7 }).blocked.reason).toMatch(/six/);
  expect(check(longTermCare, { onSelf: true }).blocked.reason).toMatch(/themselves/);
});

test.each([
  [undefined, 18, { id: "success", saveResult: 18, resisted: true }],
  [undefined, 17, { id: "failure", saveResult: 17, resisted: false }],
  [18, 5, { id: "saved", saveResult: 18, resisted: true }],
  [17, 5, { id: "failure", saveResult: 17, resisted: false }],
  [3, 20, { id: "success", saveResult: 20 }],
])("against DC 18 poison, a save of %s and a result of %i", (patientSave, total, outcome) => {
  expect(outcomeAt(treatPoison, { saveDc: 18, patientSave }, total)).toMatchObject(outcome);
});

test("a harder treatment does not spoil the patient's own save", () => {
  const inputs = { saveDc: 18, patientSave: 18, situationalModifier: 4 };
  expect(outcomeAt(treatPoison, inputs, 21)).toMatchObject({ id: "saved", saveResult: 18 });
});

test("a disease has its own DC", () => {
  expect(dcOf(treatDisease, { saveDc: 12 })).toBe(12);
});

test("a kit and 5 ranks as an herbalist each add 2", () => {
  expect(bonusOf(firstAid, { healersKit: true }, {})).toBe(2);
  expect([4, 5].map((ranks) => skillBonus(skill, { ranks: { "profession:herbalist": ranks } }).total)).toEqual([0, 2]);
});
