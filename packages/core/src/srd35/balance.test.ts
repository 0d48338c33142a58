import { expect, test } from "vitest";
import { wideEnough, widthTerm } from "../common/balance.ts";
import { check, skillBonus, skillEffects } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { crossRoof, narrow, runDownhill, skill, uneven } from "./balance.ts";

test.each([
  [1.9, 20],
  [2, 15],
  [6.9, 15],
  [7, 10],
  [12, 10],
])("a width of %d in is DC %i at any size", (widthInches, dc) => {
  expect(dcOf(narrow, { widthInches }, { size: "huge" })).toBe(dc);
});

test("anything wider than 12 in needs no check", () => {
  expect(check(narrow, { widthInches: 13 }, { bonus: -20 }).odds().success).toBe(1);
});

test("a layer can scale the width by replacing one term and the automatic rule", () => {
  const quarter = ({ inputs }) => inputs.widthInches / 4;
  const dc = narrow.dc.map((term) => (term.id === "width" ? { ...term, ...widthTerm(quarter) } : term));
  const scaled = { ...narrow, dc, automatic: [wideEnough(quarter)] };
  expect(dcOf(scaled, { widthInches: 12 })).toBe(15);
  expect([48, 49].map((widthInches) => Boolean(check(scaled, { widthInches }).automatic))).toEqual([false, true]);
});

test("surface modifiers stack, and a railing gives +5", () => {
  expect(dcOf(narrow, { widthInches: 7, obstruction: "light", slipperiness: "severe", sloped: true })).toBe(19);
  expect(dcOf(narrow, { widthInches: 7, obstruction: "severe", slipperiness: "light" })).toBe(17);
  expect(bonusOf(narrow, { railing: true }, { bonus: 0 })).toBe(5);
});

test("success is half speed, failure is no move, and failure by 5 is a fall", () => {
  expect([15, 11, 10].map((total) => outcomeAt(narrow, { fallFeet: 30 }, total))).toMatchObject([
    { feet: 15 },
    { feet: 0, falls: false },
    { falls: true, damage: "3d6" },
  ]);
});

test("any failure after damage is a fall", () => {
  expect([15, 14].map((total) => outcomeAt(narrow, { tookDamage: true }, total).falls)).toEqual([false, true]);
});

test("a charge is −5, with a check for each speed's worth or part of it", () => {
  const charge = (chargeFeet) => outcomeAt(narrow, { accelerated: true, chargeFeet }, 15);
  expect([30, 35, 60].map(charge)).toMatchObject([
    { checksNeeded: 1, feet: 30 },
    { checksNeeded: 2 },
    { checksNeeded: 2 },
  ]);
  expect(bonusOf(narrow, { accelerated: true }, { bonus: 0 })).toBe(-5);
  expect(outcomeAt(narrow, { accelerated: true, chargeFeet: 30 }, 15, { speed: 0 }).checksNeeded).toBe(1);
});

test("a difficult floor is DC 10, and only for a run or a charge", () => {
  expect([10, 6, 5].map((total) => outcomeAt(uneven, {}, total).id)).toEqual(["success", "failure", "fall"]);
  expect(check(uneven, { running: false }).automatic).toBeDefined();
  expect(dcOf(uneven, { slipperiness: "severe" })).toBe(15);
});

test("a roof's DC depends on the route", () => {
  expect(["over-peak", "along-slope", "along-peak"].map((route) => dcOf(crossRoof, { route }))).toEqual([10, 15, 20]);
});

test("running downhill: a stumble, then a fall, which hurts only on stairs", () => {
  expect(outcomeAt(runDownhill, {}, 10).stumbleFeet).toBe("");
  expect(outcomeAt(runDownhill, { stairs: true }, 6)).toMatchObject({ stumbleFeet: "1d2×5", prone: false, damage: "" });
  expect(outcomeAt(runDownhill, {}, 5)).toMatchObject({ prone: true, damage: "" });
  expect(outcomeAt(runDownhill, { stairs: true }, 5)).toMatchObject({ prone: true, damage: "1d6" });
});

test("5 ranks prevent being flat-footed, and a printed total is assumed to lack them", () => {
  expect([4, 5].map((balance) => skillEffects(skill, { ranks: { balance } })[0].value)).toEqual([0, 1]);
  expect(check(narrow, {}, { bonus: 9 }).notes.join()).toMatch(/Assumes fewer than 5 ranks\. The balancer is flat/);
});

test("Agile, Tumble and armor change the bonus", () => {
  expect(skillBonus(skill, { feats: ["agile"], ranks: { tumble: 5 }, armor: "studded-leather" }).total).toBe(3);
});

test("no check takes 20, not even the plain one, because failure risks a fall", () => {
  expect(skill.tasks.filter((task) => !check(task, {}, { bonus: 5 }).take(20).blocked)).toEqual([]);
});

test("the check after damage must be rolled", () => {
  expect([false, true].map((tookDamage) => check(narrow, { tookDamage }).take(10).total)).toEqual([10, undefined]);
});

test("the reading of the bands is noted only for a width between two of them", () => {
  const noted = (widthInches) => check(narrow, { widthInches }).notes.some((note) => /bands/.test(note));
  expect([6, 6.5, 7].map(noted)).toEqual([false, true, false]);
});
