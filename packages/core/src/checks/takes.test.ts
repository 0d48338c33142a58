import { expect, test } from "vitest";
import {
  costlyRetry,
  DM_SETS_TIME,
  days,
  FREE_ACTION,
  FULL_ROUND,
  hours,
  MOVE_ACTION,
  minutes,
  noRetry,
  STANDARD_ACTION,
} from "../engine/time.ts";
import { check } from "../index.ts";
import { sampleSkill } from "../testing/sample-skill.ts";

const taskWith = (fixed) => sampleSkill({ fixed }).fixed;
const allowed = (attempt) => [10, 20].filter((number) => !attempt.take(number).blocked);

test("a take counts as that face of the die", () => {
  const attempt = check(taskWith({}), {}, { bonus: 4 });
  expect(attempt.take(10)).toMatchObject({ taken: 10, total: 14, success: false, time: STANDARD_ACTION });
  expect(attempt.take(20)).toMatchObject({ taken: 20, total: 24, success: true });
});

test.each([
  [STANDARD_ACTION, "2 minutes", 20],
  [FULL_ROUND, "2 minutes", 20],
  [MOVE_ACTION, "1 minute", 10],
  [FREE_ACTION, "2 minutes", 20],
  [minutes(1), "20 minutes", 200],
  [hours(1), "20 hours", 12_000],
  [days(1), "20 days", 288_000],
  [DM_SETS_TIME, "Twenty times as long as one try", undefined],
])("taking 20 on %o takes %s", (time, text, rounds) => {
  expect(check(taskWith({ time })).take(20).time).toEqual({ text, rounds });
});

test("taking 20 is refused where failure has a cost, or there is no retry", () => {
  expect(allowed(check(taskWith({ retry: costlyRetry("Yes.") })))).toEqual([10]);
  expect(allowed(check(taskWith({ retry: noRetry() })))).toEqual([10]);
});

test("both are refused while threatened, which a combat task assumes", () => {
  expect(allowed(check(taskWith({}), { threatened: true }))).toEqual([]);
  expect(allowed(check(taskWith({ combat: true })))).toEqual([]);
  expect(allowed(check(taskWith({ combat: true }), { threatened: false }))).toEqual([10, 20]);
});

test("Skill Mastery in the skill, or the task's own rule, allows 10 under threat", () => {
  const mastering = (skill) => check(taskWith({ combat: true }), {}, { feats: [`skill-mastery:${skill}`] });
  expect([allowed(mastering("balance")), allowed(mastering("jump"))]).toEqual([[10], []]);
  expect(allowed(check(taskWith({ combat: true, alwaysTake10: [{ reason: "Born to it." }] })))).toEqual([10]);
});

test("a task's own ban refuses both, with its reason and citation", () => {
  const attempt = check(taskWith({ noTake10: [{ reason: "Too wild." }] }));
  const refusal = { blocked: { reason: "Too wild.", cite: "3.5 SRD, Balance" } };
  expect([attempt.take(10), attempt.take(20)]).toEqual([refusal, refusal]);
});

test("a fixed die replaces every roll and every take", () => {
  const attempt = check(taskWith({ fixedDie: () => 15 }));
  expect([attempt.resolve({ die: 1 }).total, attempt.odds().success, allowed(attempt)]).toEqual([15, 1, []]);
});
