import { describe, expect, test } from "vitest";
import { check, InputError } from "../index.ts";
import { loadedDice } from "../testing/helpers.ts";
import { sampleSkill } from "../testing/sample-skill.ts";

const { contest } = sampleSkill();
const between = (bonus, opponentBonus, task = contest) => check(task, { opponentBonus }, { bonus });

test("the higher total wins, and the result holds both dice", () => {
  const result = between(2, 5).resolve({ die: 14, opponentDie: 10 });
  expect(result).toMatchObject({ die: 14, total: 16, opponentDie: 10, opponentTotal: 15, success: true, margin: 1 });
  expect(between(2, 5).resolve({ die: 12, opponentDie: 10 })).toMatchObject({ success: false, margin: -1 });
});

test("on equal totals the higher modifier wins", () => {
  expect(between(4, 3).resolve({ die: 10, opponentDie: 11 }).success).toBe(true);
  expect(between(3, 4).resolve({ die: 11, opponentDie: 10 }).success).toBe(false);
  expect([between(4, 3), between(3, 4)].map((attempt) => attempt.odds().success)).toEqual([229 / 400, 171 / 400]);
});

test("the modifier that breaks a tie includes the situation", () => {
  const attempt = check(contest, { opponentBonus: 3, checkModifier: -2 }, { bonus: 4 });
  expect(attempt.resolve({ die: 11, opponentDie: 10 }).success).toBe(false);
});

test.each([
  ["actor", true],
  ["opponent", false],
])("an entry can give every tie to the %s", (ties, success) => {
  const task = sampleSkill({ opposed: { opposed: { who: "Rival", skill: "spot", ties } } }).contest;
  const results = [0, 1, 2].map((bonus) => between(bonus, 1, task).resolve({ die: 11 - bonus, opponentDie: 10 }));
  expect(results.map((result) => result.success)).toEqual([success, success, success]);
});

describe("equal totals and equal modifiers", () => {
  const even = between(3, 3);

  test("resolve to a tie, which is neither success nor failure", () => {
    const { outcome, success } = even.resolve({ die: 9, opponentDie: 9 });
    expect([outcome.id, success]).toEqual(["tie", undefined]);
  });

  test("are rolled again until they differ, and every die is kept", () => {
    expect(even.roll(loadedDice(9, 9, 4, 4, 2, 17))).toMatchObject({
      die: 9,
      opponentDie: 9,
      rerolls: [
        [4, 4],
        [2, 17],
      ],
      success: false,
    });
    expect(even.roll(loadedDice(9, 9, 17, 2)).success).toBe(true);
  });

  test("are split evenly in the odds", () => {
    const { success, outcomes } = even.odds();
    expect([success, outcomes.map(({ outcome }) => outcome.id)]).toEqual([0.5, ["failure", "success"]]);
  });

  test("throw, rather than hang, on dice that always show one face", () => {
    expect(() => even.roll({ roll: () => 10 })).toThrow(InputError);
  });
});

test("a take gives only the total to beat, until the opponent's die is known", () => {
  const taken = between(4, 0).take(10);
  expect([taken.total, taken.outcome, taken.success]).toEqual([14, undefined, undefined]);
  expect([14, 15].map((opponentDie) => between(4, 0).take(10, { opponentDie }).success)).toEqual([true, false]);
});

test("an opponent who takes 10 becomes a DC", () => {
  const task = sampleSkill({ opposed: { opposed: { who: "Rival", skill: "spot", takes10: () => true } } }).contest;
  const attempt = between(0, 4, task);
  expect([attempt.dc.total, attempt.opponent, attempt.odds().success]).toEqual([14, undefined, 0.35]);
});
