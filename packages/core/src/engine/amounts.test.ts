import { expect, test } from "vitest";
import { averageAmount, InputError, rollAmount } from "../index.ts";
import { loadedDice } from "../testing/helpers.ts";

test.each([
  ["3d10 sp", 16.5, "sp"],
  ["2d6+3", 10, ""],
  ["1d4-1 hours", 1.5, "hours"],
  ["12 gp", 12, "gp"],
  ["", 0, ""],
])('"%s" averages %d', (text, value, unit) => {
  expect(averageAmount(text)).toEqual({ value, unit });
});

test("a roll keeps each die", () => {
  expect(rollAmount("3d6+2 gp", loadedDice(1, 6, 4))).toEqual({ value: 13, unit: "gp", dice: [1, 6, 4] });
  expect(rollAmount("")).toEqual({ value: 0, unit: "", dice: [] });
});

test("rolls its own dice when given none", () => {
  expect(new Set(rollAmount("999d4").dice)).toEqual(new Set([1, 2, 3, 4]));
});

test.each(["d6", "0d6", "2d0", "2d6+", "1000d6", "lots", undefined])("%s is not an amount", (text) => {
  expect(() => averageAmount(text)).toThrow(InputError);
});

test("a die that shows a face it does not have is an error", () => {
  expect(() => rollAmount("1d6", loadedDice(7))).toThrow(InputError);
});
