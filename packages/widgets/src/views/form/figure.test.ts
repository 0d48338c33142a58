import { seededDice } from "@skillwright/core";
import { percent } from "@skillwright/core/internal";
import { expect, test } from "vitest";
import { roundedShares } from "./figure.ts";

const printed = (chances) =>
  roundedShares(chances.map((chance) => ({ label: "", chance }))).map(({ chance }) =>
    Number.parseFloat(percent(chance)),
  );

test("shares add up to 100% as printed, and none moves by a whole point", () => {
  expect(printed([0.475, 0.525]).reduce((a, b) => a + b)).toBe(100);
  const dice = seededDice(7);
  for (let run = 0; run < 500; run++) {
    const faces = Array.from({ length: dice.roll(6) }, () => 2 + dice.roll(70));
    const chances = faces.map((each) => each / faces.reduce((a, b) => a + b));
    const shares = printed(chances);
    expect(
      shares.reduce((a, b) => a + b),
      `${faces}`,
    ).toBeCloseTo(100, 6);
    for (const [place, share] of shares.entries()) expect(Math.abs(share - 100 * chances[place])).toBeLessThan(1);
  }
});

test("a share of one in 400 is neither 0% nor 1%", () => {
  expect(printed([1 / 400, 399 / 400])).toEqual([0.25, 99.75]);
});
