import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { identify, make, skill } from "./alchemy.ts";

test.each([
  [15, ["acid"]],
  [20, ["alchemists-fire", "smokestick", "tindertwig"]],
  [25, ["antitoxin", "sunrod", "tanglefoot-bag", "thunderstone"]],
])("DC %i makes %j", (dc, items) => {
  for (const item of items) expect(dcOf(make, { item })).toBe(dc);
});

test("even a failure by 1 ruins half the materials", () => {
  expect(outcomeAt(make, { priceGp: 30 }, 15)).toMatchObject({ id: "success", materialsGp: 10, ruinedGp: 0 });
  expect(outcomeAt(make, { priceGp: 30 }, 14)).toMatchObject({ id: "ruined", ruinedGp: 5 });
  expect(check(make, {}, { bonus: 5 }).take(20).blocked).toBeDefined();
});

test.each([
  ["substance", 25, 1],
  ["potion", 25, 1],
  ["poison", 20, 0],
])("a %s is DC %i, at %i gp a try", (sample, dc, costGp) => {
  expect(outcomeAt(identify, { sample }, dc)).toMatchObject({ id: "success", costGp });
  expect(outcomeAt(identify, { sample }, dc - 1)).toMatchObject({ id: "failure", costGp });
});

test("taking 20 costs 20 gp and 20 hours, unlike rolling a 20 or taking 10", () => {
  const attempt = check(identify, {}, { bonus: 5 });
  expect(attempt.take(20)).toMatchObject({ outcome: { costGp: 20 }, time: { text: "20 hours" } });
  expect(attempt.resolve({ die: 20 }).outcome.costGp).toBe(1);
  expect(attempt.take(10).outcome.costGp).toBe(1);
});

test("needs training and equipment, and a lab and a gnome's nose each add 2", () => {
  expect(check(make).blocked.reason).toMatch(/training/);
  expect(check(identify, { tools: "none" }, { bonus: 5 }).blocked.reason).toMatch(/equipment/);
  expect(bonusOf(make, { tools: "lab" }, { bonus: 5 })).toBe(7);
  expect(skillBonus(skill, { race: "gnome", ranks: { alchemy: 1 } }).total).toBe(3);
});
