import { expect, test } from "vitest";
import { rules } from "../srd35/rules.ts";
import { readCharacter } from "./character.ts";
import { loadLimits } from "./load.ts";

const carrying = (str, carriedPounds) => readCharacter({ abilities: { str }, carriedPounds }, rules);

test.each([
  [1, 3, 6, 10],
  [2, 6, 13, 20],
  [3, 10, 20, 30],
  [4, 13, 26, 40],
  [5, 16, 33, 50],
  [6, 20, 40, 60],
  [7, 23, 46, 70],
  [8, 26, 53, 80],
  [9, 30, 60, 90],
  [10, 33, 66, 100],
  [11, 38, 76, 115],
  [12, 43, 86, 130],
  [13, 50, 100, 150],
  [14, 58, 116, 175],
  [15, 66, 133, 200],
  [16, 76, 153, 230],
  [17, 86, 173, 260],
  [18, 100, 200, 300],
  [19, 116, 233, 350],
  [20, 133, 266, 400],
  [21, 153, 306, 460],
  [22, 173, 346, 520],
  [23, 200, 400, 600],
  [24, 233, 466, 700],
  [25, 266, 533, 800],
  [26, 306, 613, 920],
  [27, 346, 693, 1040],
  [28, 400, 800, 1200],
  [29, 466, 933, 1400],
  [30, 532, 1064, 1600],
  [39, 1864, 3732, 5600],
  [45, 4256, 8528, 12_800],
])("Strength %i carries %i, %i and %i lb", (str, light, medium, heavy) => {
  const weights = [light, light + 1, medium, medium + 1, heavy, heavy + 1, 2 * heavy, 2 * heavy + 1];
  expect(weights.map((pounds) => carrying(str, pounds).load.category).join(" ")).toBe(
    "light medium medium heavy heavy overloaded overloaded immovable",
  );
});

test.each([
  ["fine", 1 / 8, 1 / 4],
  ["diminutive", 1 / 4, 1 / 2],
  ["tiny", 1 / 2, 3 / 4],
  ["small", 3 / 4, 1],
  ["medium", 1, 1.5],
  ["large", 2, 3],
  ["huge", 4, 6],
  ["gargantuan", 8, 12],
  ["colossal", 16, 24],
])("a %s creature carries ×%d, or ×%d on four legs", (size, biped, quadruped) => {
  const times = (factor) => ({ light: 33 * factor, medium: 66 * factor, heavy: 100 * factor });
  expect([loadLimits(10, size, false), loadLimits(10, size, true)]).toEqual([times(biped), times(quadruped)]);
});

test("a medium load is −3, and a heavy one −6", () => {
  expect([33, 34, 67].map((pounds) => carrying(10, pounds).load.checkPenalty)).toEqual([0, -3, -6]);
});

test("with no weight given, armor and shield are the load, once Strength is known", () => {
  const load = (abilities) => readCharacter({ abilities, armor: "chain-shirt", shield: "heavy-steel" }, rules).load;
  expect([{ str: 10 }, { str: 12 }, {}].map((scores) => load(scores).category)).toEqual(["medium", "light", "light"]);
});

test("says when a load rests on an assumed Strength, or is too much", () => {
  expect(carrying(undefined, 34).notes).toEqual(["No Strength was given, so the load assumes 10."]);
  expect(carrying(10, 100).notes).toEqual([]);
  expect(carrying(10, 101).notes.join()).toMatch(/more than this character's heaviest load/);
});
