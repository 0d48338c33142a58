import { expect, test } from "vitest";
import { InputError } from "../index.ts";
import { readPeopleList } from "../internal.ts";
import { srd35 } from "../srd35/index.ts";

const MEMBERS = { example: "Mira +7", needsBonus: true };
const OBSERVERS = { ...MEMBERS, distance: srd35.task("hide.hide").inputs.distanceFeet };
const FOES = { example: "Orc", hasMoves: true };

const read = (text, list) => readPeopleList("people", text, list).map((person) => Object.values(person).join("|"));

test.each([
  ["Mira +7 and Tor -2", MEMBERS, ["Mira|7", "Tor|-2"]],
  ["Mira+7 & Tor − 2", MEMBERS, ["Mira|7", "Tor|-2"]],
  ["Mira (+7);\nTor: +0, and Wren +1", MEMBERS, ["Mira|7", "Tor|0", "Wren|1"]],
  ["Mira and Tor +7", MEMBERS, ["Mira|7", "Tor|7"]],
  ["Guard 2 +3, Two Bears +1, Half-orc (north) -1", MEMBERS, ["Guard 2|3", "Two Bears|1", "Half-orc (north)|-1"]],
  ["2 guards +3 at 30 ft", OBSERVERS, ["guards (1 of 2)|3|30", "guards (2 of 2)|3|30"]],
  ["Guard (30 ft) +3, Cook (+1, 10 ft.), Dog at 5 +2", OBSERVERS, ["Guard|3|30", "Cook|1|10", "Dog|2|5"]],
  ["Guard +3 at 1,5 m, Man at Arms +0", OBSERVERS, ["Guard|3|5", "Man at Arms|0"]],
  ["Guard +3 at 3", { ...OBSERVERS, units: "metric" }, ["Guard|3|10"]],
  ["Orc, Ogre (through), through Troll +2", FOES, ["Orc|past", "Ogre|through", "Troll|2|through"]],
  ["past Orc and through Ogre", FOES, ["Orc|past", "Ogre|through"]],
  ["Orc 1,Orc 2", FOES, ["Orc 1|past", "Orc 2|past"]],
])("%j", (text, list, people) => {
  expect(read(text, list)).toEqual(people);
});

test.each(["3 orcs", "Three orcs", "orc x3", "orc (×3)", "3x orc", "through 3 orcs"])("%j are three", (text) => {
  expect(read(text, FOES)).toHaveLength(3);
});

test("a list may hold 100 people", () => {
  expect(read("100 orcs", FOES)).toHaveLength(100);
  expect(() => read("100 orcs, Ogre", FOES)).toThrow("at most 100 names");
});

test.each([
  ["", FOES, "a list such as"],
  ["0 orcs", FOES, "a list such as"],
  ["Orc at 30 ft", FOES, "a list such as"],
  ["Mira", MEMBERS, "a list such as"],
  ["+7", MEMBERS, "a list such as"],
  ["Mira +7 Tor +2", MEMBERS, "a list such as"],
  ["Mira +7 and Tor", MEMBERS, "a list such as"],
  [`Mira +${"9".repeat(400)}`, MEMBERS, "from −100 to 200"],
  ["Guard +3 at 30 kg", OBSERVERS, "distanceFeet"],
  ["x".repeat(10_001), FOES, "at most 10000 characters"],
])("refusal %#", (text, list, message) => {
  expect(() => read(text, list)).toThrow(InputError);
  expect(() => read(text, list)).toThrow(message);
});

test("a second bonus follows a slash, where the list takes one", () => {
  const list = { example: "Mira +9/+5", needsBonus: true };
  expect(readPeopleList("who", "Mira +9/+5, Tor and Wren (-2 / 0), Ash +1", { ...list, hasTwoBonuses: true })).toEqual([
    { name: "Mira", bonus: 9, secondBonus: 5 },
    { name: "Tor", bonus: -2, secondBonus: 0 },
    { name: "Wren", bonus: -2, secondBonus: 0 },
    { name: "Ash", bonus: 1 },
  ]);
  expect(() => readPeopleList("who", "Mira +9/+5", list)).toThrow("a list such as");
  expect(() => readPeopleList("who", "Mira +9/+5/+1", { ...list, hasTwoBonuses: true })).toThrow("a list such as");
});

test("a list of scores takes no bonus in their place", () => {
  const list = { example: "Mira 16", scoreIn: "Strength" };
  expect(readPeopleList("who", "Big Bo 20 and 2 orcs (17)", list).map(({ score }) => score)).toEqual([20, 17, 17]);
  for (const text of ["Mira +3", "Mira"]) expect(() => readPeopleList("who", text, list)).toThrow("Strength scores");
});
