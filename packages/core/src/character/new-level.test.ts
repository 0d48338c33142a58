import { expect, test } from "vitest";
import { loadHouseRules } from "../house-rules/index.ts";
import { srd35 } from "../srd35/index.ts";
import { newLevel } from "./new-level.ts";

const DWARF = { race: "dwarf", classes: { fighter: 2, rogue: 1 }, abilities: { int: 14 } };
const levelOf = (change, classId = "rogue") => newLevel(srd35, { ...DWARF, ...change }, classId);

test.each([
  ["a rogue's 8, and Intelligence", {}, "rogue", 10],
  ["a fighter's 2", {}, "fighter", 4],
  ["a human's extra point", { race: "human" }, "fighter", 5],
  ["nothing extra for a half-elf", { race: "half-elf" }, "fighter", 4],
  ["at least 1", { abilities: { int: 6 } }, "fighter", 1],
  ["at least 1, before the human's", { race: "human", abilities: { int: 3 } }, "fighter", 2],
  ["nothing for a headband", { abilities: { int: 18 }, magicItems: ["headband-of-intellect:4"] }, "fighter", 4],
  ["nothing for a spell", { affectedBy: ["foxs-cunning"] }, "fighter", 4],
])("a level gives %s", (_, change, classId, points) => {
  expect(levelOf(change, classId)).toMatchObject({ points: { total: points }, hasLimits: true, notes: [] });
});

test.each([
  [{ abilities: {} }, "rogue", 8, /assumes 10/],
  [{ race: undefined }, "rogue", 10, /leaves out a human's/],
  [{ classes: { rogue: 5, assassin: 1 } }, "assassin", 6, /requirements are not checked/],
  [{ classes: { expert: 2 } }, "expert", 8, /Every skill counts/],
  [{ classes: { cleric: 2 } }, "cleric", 4, /domain/],
  [{ classes: { warlock: 2 } }, "warlock", undefined, /do not know the points/],
  [{ hitDice: 4 }, "rogue", 10, /limits on ranks are not checked/],
])("%j as a %s says what it cannot know", (change, classId, points, note) => {
  const level = levelOf(change, classId);
  expect([level.points?.total, level.notes]).toEqual([points, [expect.stringMatching(note)]]);
});

test("a house rule's class has its own points", () => {
  const newClasses = { "Sea Witch": { skillPoints: 5, classSkills: ["Swim"] } };
  const ruleset = loadHouseRules({ format: 1, name: "Ours", extends: "srd35", newClasses });
  expect(newLevel(ruleset, { ...DWARF, classes: { "sea-witch": 2 } }, "sea-witch").points.total).toBe(7);
});
