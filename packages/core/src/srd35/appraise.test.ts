import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { estimate, skill } from "./appraise.ts";

test.each([
  ["common", 12, "exact", "exact"],
  ["common", 11, "rough", "failure"],
  ["rare", 15, "exact", "rough"],
  ["rare", 14, "failure", "failure"],
])("a %s item, on a result of %i, is %s, or %s untrained", (rarity, total, trained, untrained) => {
  expect(outcomeAt(estimate, { rarity }, total).id).toBe(trained);
  expect(check(estimate, { rarity }).resolve({ die: total }).outcome.id).toBe(untrained);
});

test("Diligent and a raven always count", () => {
  expect(skillBonus(skill, { feats: ["diligent"], familiar: "raven", race: "dwarf" }).total).toBe(5);
});

test.each([
  [5, true, 2],
  [4, true, 0],
  [5, false, 0],
])("%i ranks in a craft, with ownCraft %s, add %i", (ranks, ownCraft, bonus) => {
  expect(bonusOf(estimate, { ownCraft }, { ranks: { "craft:bowmaking": ranks } })).toBe(bonus);
});
