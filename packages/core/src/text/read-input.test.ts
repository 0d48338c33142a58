import { expect, test } from "vitest";
import { InputError, readInput } from "../index.ts";
import { leap } from "../srd30/jump.ts";
import { hear } from "../srd35/listen.ts";

const read = (name, text, units) => readInput(name in hear.inputs ? hear : leap, name, text, { units });

test.each([
  ["bonus", "+7", 7],
  ["bonus", " 7 ", 7],
  ["bonus", "\u00a07\u200b", 7],
  ["bonus", "+ 7", 7],
  ["bonus", "−2", -2],
  ["bonus", "–2", -2],
  ["bonus", "-0", 0],
  ["bonus", "＋７", 7],
  ["bonus", "7.0", 7],
  ["bonus", "", undefined],
  ["distanceFeet", "15 ft.", 15],
  ["distanceFeet", "15'", 15],
  ["distanceFeet", "7,5", 7.5],
  ["distanceFeet", "7½", 7.5],
  ["distanceFeet", "7 1/2 feet", 7.5],
  ["distanceFeet", "7 ft 6 in", 7.5],
  ["distanceFeet", "1,5 m", 5],
  ["distanceFeet", "3 metres", 10],
  ["heightInches", `5'10"`, 70],
  ["heightInches", "5’10”", 70],
  ["heightInches", "5′ 10″", 70],
  ["heightInches", "5'10", 70],
  ["heightInches", "5'10''", 70],
  ["heightInches", "5 ft., 10 in.", 70],
  ["heightInches", "6 ft", 72],
  ["heightInches", "6", 6],
  ["heightInches", "180cm", 72],
  ["heightInches", "1m80", 72],
  ["carriedPounds", "25 kg", 50],
  ["carriedPounds", "25 ㎏", 50],
  ["kind", "Running", "running"],
  ["kind", " RUNNING HIGH ", "running-high"],
  ["kind", "Standing long jump", "standing"],
  ["asleep", "Yes", true],
  ["asleep", "asleep", true],
  ["asleep", "False", false],
  ["armor", "Full Plate", "full-plate"],
  ["ranks", "jump 5, tumble 5", { jump: 5, tumble: 5 }],
  ["ranks", "Move Silently: 4½; Knowledge (the planes) 2,", { "move-silently": 4.5, "knowledge:the-planes": 2 }],
  ["ranks", "knowledge:arcana 5\r\njump 2.5", { "knowledge:arcana": 5, jump: 2.5 }],
  ["totals", "Hide +4, Move Silently –2, Spot-1.", { hide: 4, "move-silently": -2, spot: -1 }],
  ["abilities", "Str 14 Dexterity 12", { str: 14, dex: 12 }],
  ["feats", "Run, Skill Focus (Knowledge [arcana])", ["run", "skill-focus:knowledge:arcana"]],
  [
    "bonuses",
    "hide +5 competence Elven cloak",
    [{ skill: "hide", value: 5, type: "competence", label: "Elven cloak" }],
  ],
])("%s: %j is %j", (name, text, value) => {
  expect(read(name, text)).toEqual(value);
});

test("in a metric form a bare number is metric, and a named unit still wins", () => {
  expect(read("distanceFeet", "1,5", "metric")).toBe(5);
  expect(read("distanceFeet", "3", "metric")).toBe(10);
  expect(read("distanceFeet", "3 ft", "metric")).toBe(3);
  expect(read("heightInches", "180", "metric")).toBe(72);
  expect(read("doors", "2", "metric")).toBe(2);
});

test.each([
  ["bonus", "abc", /whole number/],
  ["bonus", "7.5", /whole number/],
  ["bonus", "7 ft", /whole number/],
  ["bonus", "1e2", /whole number/],
  ["bonus", "0x10", /whole number/],
  ["bonus", "7 8", /whole number/],
  ["bonus", "3+4", /whole number/],
  ["bonus", "+4¹", /whole number/],
  ["distanceFeet", "10² ft", /number/],
  ["distanceFeet", "5 ft²", /number/],
  ["bonus", "201", /200/],
  ["distanceFeet", "1,000", /thousands separator/],
  ["distanceFeet", "15/2", /number/],
  ["distanceFeet", "15 kg", /number/],
  ["distanceFeet", "-5", /from 0/],
  ["heightInches", "1 m 8", /number/],
  ["kind", "runing", /Did you mean "running"/],
  ["asleep", "maybe", /true or false/],
  ["ranks", "jump", /a name and a number/],
  ["totals", "hide +4¹", /a name and a number/],
  ["ranks", "jump 2,5", /a name and a number/],
  ["ranks", "jump 2, Jump 3", /twice/],
  ["distance", "15", /Did you mean "distanceFeet"/],
])("%s: %j is refused", (name, text, message) => {
  expect(() => read(name, text)).toThrow(InputError);
  expect(() => read(name, text)).toThrow(message);
});

test("in a form, a bare height that could be feet or metres asks for its unit", () => {
  expect(() => read("heightInches", "6", "imperial")).toThrow(/a unit/);
  expect(() => read("heightInches", "5.10", "imperial")).toThrow(/a unit/);
  expect(() => read("heightInches", "1,8", "metric")).toThrow(/cm/);
  expect(read("heightInches", "6 in", "imperial")).toBe(6);
  expect(read("heightInches", "70", "imperial")).toBe(70);
});

test.each(["M", "m", "Medium-size", "medium sized"])("the size %s is medium", (text) => {
  expect(read("size", text)).toBe("medium");
});

test.each([
  ["size", "middling"],
  ["totals", "listen +3.5"],
  ["abilities", "str 144"],
  ["ranks", "hide 2.25"],
  ["classes", "rogue 0"],
  ["bonuses", "hide +9999 luck"],
])("%s cannot be %s, which no actor may hold", (name, text) => {
  expect(() => read(name, text)).toThrow(InputError);
});
