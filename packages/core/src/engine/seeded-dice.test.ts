import { expect, test } from "vitest";
import { seededDice } from "../index.ts";

function rolls(seed, count, sides = 20) {
  const dice = seededDice(seed);
  return Array.from({ length: count }, () => dice.roll(sides));
}

/** How far the counts of `cells` equally likely values stray, in standard deviations of chi-squared. */
function unevenness(values, cells) {
  const counts = new Array(cells).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / cells;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return (chiSquared - (cells - 1)) / Math.sqrt(2 * (cells - 1));
}

const SEEDS = Array.from({ length: 4000 }, (_, index) => index);

test("a seed gives the same rolls every time, so a saved seed replays", () => {
  expect(rolls(42, 50)).toEqual(rolls(42, 50));
  expect(rolls(42, 8)).toEqual([10, 3, 15, 18, 10, 10, 16, 17]);
});

test("different seeds give different rolls, beyond 32 bits too", () => {
  const seeds = [0, 1, -1, 2 ** 32, 2 ** 32 + 1, Number.MAX_SAFE_INTEGER];
  expect(new Set(seeds.map((seed) => rolls(seed, 12).join())).size).toBe(seeds.length);
});

test.each([3, 6, 20])("a d%i is fair, and shows every face and no other", (sides) => {
  const faces = rolls(7, 20_000, sides);
  expect([Math.min(...faces), Math.max(...faces)]).toEqual([1, sides]);
  expect(
    unevenness(
      faces.map((face) => face - 1),
      sides,
    ),
  ).toBeLessThan(4);
});

test.each([0, 1, 2])("roll %i of one seed says nothing of the next seed's", (position) => {
  const face = (seed) => rolls(seed, 3)[position] - 1;
  expect(
    unevenness(
      SEEDS.map((index) => face(2 * index) * 20 + face(2 * index + 1)),
      400,
    ),
  ).toBeLessThan(4);
});

test("a seed's first two rolls are unrelated, as an opposed check needs", () => {
  const pairs = SEEDS.map((seed) => rolls(seed, 2)).map(([first, second]) => (first - 1) * 20 + second - 1);
  expect(unevenness(pairs, 400)).toBeLessThan(4);
});
