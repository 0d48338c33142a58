import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { attemptsIn } from "../testing/arbitraries.ts";
import { RULESETS } from "../testing/every-task.ts";
import { loadedDice } from "../testing/helpers.ts";

const FACES = Array.from({ length: 20 }, (_, index) => index + 1);
const RUNS = { seed: 20, numRuns: 150 };

/** Each equally likely way that the dice can fall, with a tie counted as half a win and half a loss. */
function everyResult(attempt) {
  const opponentFaces = attempt.opponent ? FACES : [undefined];
  const chance = 1 / (FACES.length * opponentFaces.length);
  return FACES.flatMap((die) =>
    opponentFaces.flatMap((opponentDie) => {
      const result = attempt.resolve({ die, opponentDie });
      if (!attempt.opponent || result.outcome.id !== "tie") return { result, chance };
      return [1, 20].map((reroll) => ({
        result: attempt.roll(loadedDice(die, opponentDie, reroll, 10)),
        chance: chance / 2,
      }));
    }),
  );
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe.each(RULESETS)("$id", { timeout: 60_000 }, (ruleset) => {
  const attempts = attemptsIn(ruleset);
  const attemptOf = ({ id, inputs, actor }) => check(ruleset.task(id), inputs, actor);

  test("a total is the sum of its unsuppressed lines", () => {
    const property = fc.property(attempts, (drawn) => {
      const { bonus, dc, otherDc, opponent } = attemptOf(drawn);
      for (const { total, lines } of [bonus, dc, otherDc, opponent].filter(Boolean)) {
        expect(total).toBe(sum(lines.filter((line) => !line.suppressedBy).map((line) => line.value)));
        const winners = lines.flatMap((line) => line.suppressedBy ?? []);
        expect(lines.map((line) => line.label)).toEqual(expect.arrayContaining(winners));
      }
    });
    fc.assert(property, RUNS);
  });

  test("chances add up to 1, and equal a brute-force count", () => {
    const property = fc.property(attempts, (drawn) => {
      const { success, outcomes } = attemptOf(drawn).odds();
      const counted = new Map();
      const results = everyResult(attemptOf(drawn));
      for (const { result, chance } of results) {
        const key = JSON.stringify(result.outcome);
        counted.set(key, (counted.get(key) ?? 0) + chance);
      }
      expect(sum(outcomes.map(({ chance }) => chance))).toBeCloseTo(1, 10);
      expect(outcomes.length).toBe(counted.size);
      for (const { outcome, chance } of outcomes) expect(chance).toBeCloseTo(counted.get(JSON.stringify(outcome)), 10);
      expect(success === undefined).toBe(results.every(({ result }) => result.success === undefined));
      expect(success ?? 0).toBeCloseTo(sum(results.map(({ result, chance }) => (result.success ? chance : 0))), 10);
    });
    fc.assert(property, RUNS);
  });

  test("a higher bonus never lowers the actor's chance", () => {
    const property = fc.property(
      attempts,
      fc.integer({ min: -5, max: 25 }),
      fc.integer({ min: 1, max: 10 }),
      (drawn, low, gain) => {
        const chanceAt = (bonus) => attemptOf({ ...drawn, actor: { ...drawn.actor, bonus } }).odds().success ?? 0;
        expect(chanceAt(low + gain)).toBeGreaterThanOrEqual(chanceAt(low));
      },
    );
    fc.assert(property, RUNS);
  });
});
