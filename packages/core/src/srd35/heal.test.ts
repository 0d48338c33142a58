import { expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { firstAid, longTermCare, treatDisease, treatPoison, treatWound } from "./heal.ts";

test.each([
  [firstAid, {}, 15, "A standard action"],
  [longTermCare, {}, 15, "8 hours"],
  [treatWound, { saveDc: 19 }, 15, "A standard action"],
  [treatWound, { cause: "spell", saveDc: 19 }, 19, "10 minutes"],
  [treatPoison, { saveDc: 13 }, 13, "A standard action"],
  [treatDisease, { saveDc: 20 }, 20, "10 minutes"],
])("the DC and time of row %#", (task, inputs, total, text) => {
  expect(check(task, inputs)).toMatchObject({ dc: { total }, time: { text }, blocked: undefined });
});

test.each([
  ["light", 6, 2],
  ["complete", 12, 4],
])("%s rest gives a 3rd-level patient %i hit points and %i ability points", (rest, hitPoints, abilityPoints) => {
  expect(outcomeAt(longTermCare, { rest, patientLevel: 3 }, 15)).toMatchObject({ hitPoints, abilityPoints });
});

test("only another can dress a wound from a spell", () => {
  expect(check(treatWound, { cause: "spell", onSelf: true }).blocked.reason).toMatch(/Someone else/);
  expect(check(treatWound, { cause: "caltrop", onSelf: true }).blocked).toBeUndefined();
});

test("a rested patient resists disease with the better of the two results", () => {
  expect(outcomeAt(treatDisease, { saveDc: 14, patientSave: 9 }, 14)).toMatchObject({ saveResult: 14, resisted: true });
  expect(check(treatDisease, { rested: false }).blocked.reason).toMatch(/8 hours/);
});

test("Self-Sufficient and a kit add 2 each, and an herbalist nothing", () => {
  const actor = { feats: ["self-sufficient"], ranks: { "profession:herbalist": 5 } };
  expect(bonusOf(firstAid, { healersKit: true }, actor)).toBe(4);
});
