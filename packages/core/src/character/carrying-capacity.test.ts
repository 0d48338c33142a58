import { expect, test } from "vitest";
import { carryingCapacity, InputError } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

test.each([
  [1, {}, [3, 6, 10, 20, 50]],
  [14, {}, [58, 116, 175, 350, 875]],
  [29, {}, [466, 933, 1400, 2800, 7000]],
  [30, {}, [532, 1064, 1600, 3200, 8000]],
  [12, { race: "halfling" }, [32.25, 64.5, 97.5, 195, 487.5]],
  [18, { size: "large", quadruped: true }, [300, 600, 900, 1800, 4500]],
])("Strength %i, %o", (str, body, pounds) => {
  const { lightPounds, mediumPounds, heavyPounds, liftPounds, dragPounds } = carryingCapacity(srd35, {
    abilities: { str },
    ...body,
  });
  expect([lightPounds, mediumPounds, heavyPounds, liftPounds, dragPounds]).toEqual(pounds);
});

test.each([
  [33, "light", 0],
  [34, "medium", -3],
  [67, "heavy", -6],
  [101, "overloaded", -6],
  [201, "immovable", -6],
])("%i lb is %s for Strength 10", (carriedPounds, category, checkPenalty) => {
  expect(carryingCapacity(srd30, { carriedPounds }).load).toEqual({ category, checkPenalty });
});

test("an omitted Strength is noted", () => {
  expect(carryingCapacity(srd30)).toMatchObject({ heavyPounds: 100, notes: [expect.stringMatching(/assumes 10/)] });
  expect(carryingCapacity(srd30, { abilities: { str: 10 } }).notes).toEqual([]);
});

test("a ruleset's id is not a ruleset", () => {
  expect(() => carryingCapacity("srd30")).toThrow(InputError);
});
