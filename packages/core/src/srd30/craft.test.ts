import { expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { earn, make, skill } from "./craft.ts";

test("a week's check meets the DM's DC, on materials worth a third of the price", () => {
  const inputs = { dc: 18, priceGp: 30 };
  expect(outcomeAt(make, inputs, 18)).toMatchObject({ id: "success", materialsGp: 10 });
  expect(outcomeAt(make, inputs, 17).id).toBe("failure");
});

test("claims no progress, which the sources lack", () => {
  expect(outcomeAt(make, {}, 30)).not.toHaveProperty("progressSp");
  expect(skill.gaps.join()).toMatch(/progress/);
});

test.each([
  [{ tools: "improvised" }, "human", -2],
  [{ tools: "masterwork" }, "human", 2],
  [{ stoneOrMetal: true }, "dwarf", 2],
  [{ stoneOrMetal: true }, "human", 0],
  [{}, "dwarf", 0],
])("%j gives a %s %i, in making and in earning", (inputs, race, bonus) => {
  expect([make, earn].map((task) => bonusOf(task, inputs, { race, bonus: 0 }))).toEqual([bonus, bonus]);
});

test("the untrained can make things, but earn a laborer's pay", () => {
  expect(check(make).blocked).toBeUndefined();
  expect(check(earn).resolve({ die: 20 }).outcome.spPerDay).toBe(1);
  expect(outcomeAt(earn, {}, 15).gp).toBe(7);
});
