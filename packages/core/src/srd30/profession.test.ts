import { expect, test } from "vitest";
import { check } from "../index.ts";
import { outcomeAt } from "../testing/helpers.ts";
import { earn } from "./profession.ts";

test.each([
  [17, 8],
  [18, 9],
  [2, 1],
  [1, 0],
  [-5, 0],
])("a result of %i earns %i gp for the week", (total, gp) => {
  expect(outcomeAt(earn, {}, total)).toMatchObject({ gp, spPerDay: 0 });
});

test("a wage has nothing to beat, and no retry", () => {
  const attempt = check(earn, {}, { bonus: 4 });
  expect(attempt.odds().success).toBeUndefined();
  expect(attempt.retry.kind).toBe("never");
  expect(attempt.time.text).toBe("1 week");
});

test("half a rank earns a laborer's 1 sp a day on every face", () => {
  const attempt = check(earn, {}, { ranks: { "profession:cook": 0.5 }, abilities: { wis: 18 } });
  expect(attempt.blocked).toBeUndefined();
  expect(attempt.odds().outcomes).toMatchObject([{ outcome: { id: "untrained", gp: 0, spPerDay: 1 }, chance: 1 }]);
});

test("each profession is a skill of its own", () => {
  const sailor = { ranks: { "profession:sailor": 4 }, abilities: { wis: 14 } };
  expect(check(earn, {}, sailor).bonus.total).toBe(6);
  expect(check(earn, { specialty: "cook" }, sailor).resolve({ die: 20 }).outcome.id).toBe("untrained");
});
