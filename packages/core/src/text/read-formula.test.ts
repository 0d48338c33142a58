import { expect, test } from "vitest";
import { readFormula } from "./read-formula.ts";

const brief = (text) => {
  const formula = readFormula(text);
  return formula && [formula.constant, ...formula.terms.map(({ times, words }) => `${times} ${words}`)];
};

test.each([
  ["15 + spell level", [15, "1 spell level"]],
  ["15+spell level", [15, "1 spell level"]],
  [" (15\u00a0+\n the spell’s level) ", [15, "1 spell's level"]],
  ["25 plus the level of the spell", [25, "1 level of the spell"]],
  [
    "10 + target's Sense Motive bonus + attitude modifier",
    [10, "1 target's Sense Motive bonus", "1 attitude modifier"],
  ],
  ["10 + sage's Knowledge (arcana) bonus", [10, "1 sage's Knowledge (arcana) bonus"]],
  ["10 + half the damage dealt", [10, "0.5 damage dealt"]],
  ["10 + half that damage + spell level", [10, "0.5 damage", "1 spell level"]],
  ["15 + one-half caster level", [15, "0.5 caster level"]],
  ["10 + 1/2 HD", [10, "0.5 HD"]],
  ["10 + ½ of the caster level (rounded down)", [10, "0.5 caster level"]],
  ["10 + damage/2", [10, "0.5 damage"]],
  ["2 × spell level", [0, "2 spell level"]],
  ["10 + (2 x spell level)", [10, "2 spell level"]],
  ["10 + spell level x2", [10, "2 spell level"]],
  ["10 + twice the spell level", [10, "2 spell level"]],
  ["10 + 5 times the spell level", [10, "5 spell level"]],
  ["10 + halfling's level", [10, "1 halfling's level"]],
  ["20 − your Wisdom modifier", [20, "-1 your Wisdom modifier"]],
  ["10 + highest-level spell - 2", [8, "1 highest-level spell"]],
  ["Foe's Reflex Save Score", [0, "1 Foe's Reflex Save Score"]],
  ["Foe's Reflex Save Score+10", [10, "1 Foe's Reflex Save Score"]],
])("%s is a sum", (text, expected) => expect(brief(text)).toEqual(expected));

test("a term that the author says may be missing is optional", () => {
  expect(readFormula("10 + spell or power level (if applicable) + other modifier(s) + damage").terms).toEqual([
    { words: "spell or power level", times: 1, isOptional: true },
    { words: "other modifier(s)", times: 1, isOptional: true },
    { words: "damage", times: 1, isOptional: false },
  ]);
});

test.each([
  "",
  "15",
  "10 + 5",
  "10–14",
  "20+",
  "hard",
  "15 or 20",
  "15 +",
  "+ spell level",
  "10 + 1d6",
  "15 - the wall is slick",
  "10 + 1 per 10 feet",
  "10 + one per foe",
  "10 + spell level x 1.5",
  "10 + level × level",
  "10 + level x level",
  "10 + half (level + damage)",
  "10 + half the level (rounded up)",
  "10 + a third of the damage",
  "10 + 1/20 of the price",
  "10 + damage (max 20)",
  "10 + damage) or fall",
  "15 + spell level, or 15 + half caster level",
  "15 + level if the foe is aware",
  `10${" + level".repeat(40)}`,
])("%s is none", (text) => expect(readFormula(text)).toBeUndefined());
