import { expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { formulaLines, opposingFigure, opposingValue } from "./formula-figures.ts";
import { readFormula } from "./read-formula.ts";

const { rules, skills } = knownLands;
const FOE = { name: "Sage", totals: { "sense-motive": 6, spot: 4, "knowledge:arcana": 9 }, reflexSave: 3 };

function figureOf(words, actor = FOE) {
  const figure = opposingFigure({ words, times: 1 }, rules);
  return figure && opposingValue(figure, actor, rules, skills);
}

test.each([
  ["target's Sense Motive skill check bonus", 6],
  ["listener's Sense Motive", 6],
  ["guards' Spot modifier", 4],
  ["Sense Motive bonus of the target", 6],
  ["sage's Knowledge (arcana) bonus", 9],
  ["Target's Reflex Save Score", 15],
  ["your Sense Motive bonus", undefined],
  ["target's Spot check", undefined],
  ["target's Spot check result", undefined],
  ["target's Spot ranks", undefined],
  ["attitude modifier", undefined],
])("an opponent gives %s as %s", (words, value) => expect(figureOf(words)?.value).toBe(value));

test("what an opponent lacks is assumed, and named", () => {
  expect(figureOf("foe's Reflex Save Score", {})).toMatchObject({
    value: 12,
    assumes: ["Reflex +0", "a save-score base of 12"],
  });
  expect(figureOf("foe's Bluff bonus")).toMatchObject({ value: 0, assumes: ["Charisma 10"] });
});

test("a half rounds down before it is added or taken away", () => {
  const formula = readFormula("10 + half the damage dealt + 2 × spell level - half your level");
  const lines = formulaLines(formula, [{ value: 13 }, { value: 3 }, { value: 5 }]);
  expect(lines.map(({ label, value }) => [label, value])).toEqual([
    ["Base DC", 10],
    ["Half of damage dealt: 13", 6],
    ["2 × spell level: 3", 6],
    ["Half of your level: 5", -2],
  ]);
});
