import { expect, test } from "vitest";
import { rules as rules30 } from "../srd30/rules.ts";
import { rules as rules35 } from "../srd35/rules.ts";
import { readCharacter } from "./character.ts";

const speedOf = (actor, rules = rules35) => readCharacter({ abilities: { str: 18 }, ...actor }, rules).speed;
const MEDIUM_LOAD = { carriedPounds: 101 };
const HEAVY_LOAD = { carriedPounds: 201 };

test.each([
  [20, 15],
  [30, 20],
  [40, 30],
  [50, 35],
  [60, 40],
  [70, 50],
  [80, 55],
  [90, 60],
  [100, 70],
])("armor or load cuts %i ft to %i ft, once", (speed, reduced) => {
  const rules = { ...rules35, races: { runner: { size: "medium", speed } } };
  const burdens = [{ armor: "hide" }, { armor: "full-plate" }, MEDIUM_LOAD, { armor: "full-plate", ...HEAVY_LOAD }];
  for (const burden of burdens) expect(speedOf({ race: "runner", ...burden }, rules)).toBe(reduced);
  expect(speedOf({ race: "runner", armor: "chain-shirt", shield: "tower" }, rules)).toBe(speed);
});

test("speed follows from race, and is 30 ft for an unknown one", () => {
  const races = ["human", "elf", "half-elf", "half-orc", "dwarf", "gnome", "halfling", "kobold", undefined];
  expect(races.map((race) => speedOf({ race }))).toEqual([30, 30, 30, 30, 20, 20, 20, 30, 30]);
});

test.each([{ armor: "scale-mail" }, HEAVY_LOAD])("%o slows a dwarf in 3.0, and not in 3.5", (burden) => {
  expect([rules30, rules35].map((rules) => speedOf({ race: "dwarf", ...burden }, rules))).toEqual([15, 20]);
});

test("up to twice the heaviest load is 5 ft, and more is 0", () => {
  expect([301, 600, 601].map((carriedPounds) => speedOf({ race: "dwarf", carriedPounds }))).toEqual([5, 5, 0]);
});

test("a given speed is final, 0 included", () => {
  expect([0, 45].map((speed) => speedOf({ speed, armor: "full-plate" }))).toEqual([0, 45]);
});

test("a barbarian adds 10 ft before any cut, except in heavy armor or under a heavy load", () => {
  const burdens = [{}, { armor: "hide" }, MEDIUM_LOAD, { armor: "full-plate" }, HEAVY_LOAD];
  expect(burdens.map((burden) => speedOf({ classes: { barbarian: 1 }, ...burden }))).toEqual([40, 30, 30, 20, 20]);
});

test("a monk adds 10 ft every third level, with no armor, shield or load", () => {
  expect([2, 3, 5, 6, 18, 21].map((monk) => speedOf({ classes: { monk } }))).toEqual([30, 40, 40, 50, 90, 90]);
  const burdens = [{ armor: "padded" }, { shield: "buckler" }, MEDIUM_LOAD];
  expect(burdens.map((burden) => speedOf({ classes: { monk: 6 }, ...burden }))).toEqual([30, 30, 20]);
});
