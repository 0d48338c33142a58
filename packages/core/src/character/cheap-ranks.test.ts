import fc from "fast-check";
import { expect, test } from "vitest";
import { sum } from "../engine/sum.ts";
import { mostCheapRanks } from "./cheap-ranks.ts";

/** A maximum flow equals the smallest cut: some classes' points, plus the ranks that any other class could buy. */
function smallestCut(points, skills) {
  const cuts = Array.from({ length: 2 ** points.length }, (_, set) => {
    const isCut = (index) => (set >> index) & 1;
    const others = skills.filter(({ cheapIn }) => cheapIn.some((cheap, index) => cheap && !isCut(index)));
    return sum(points.filter((_, index) => isCut(index))) + sum(others.map(({ ranks }) => Math.floor(ranks)));
  });
  return Math.min(...cuts);
}

test("a class passes a shared skill on, to pay for one that only it has", () => {
  const skills = [
    { ranks: 4, cheapIn: [true, true] },
    { ranks: 4.5, cheapIn: [true, false] },
  ];
  expect(mostCheapRanks([4, 3], skills)).toBe(7);
});

test("it agrees with trying every set of classes", () => {
  const skill = fc.record({
    ranks: fc.nat(24).map((halves) => halves / 2),
    cheapIn: fc.array(fc.boolean(), { minLength: 5, maxLength: 5 }),
  });
  const property = fc.property(
    fc.array(fc.nat(15), { minLength: 5, maxLength: 5 }),
    fc.array(skill),
    (points, skills) => {
      expect(mostCheapRanks(points, skills)).toBe(smallestCut(points, skills));
    },
  );
  fc.assert(property, { seed: 3, numRuns: 500 });
});
