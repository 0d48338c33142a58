import { expect, test } from "vitest";
import { skill } from "./speak-language.ts";

test("has no check", () => {
  expect(skill.tasks).toEqual([]);
});

test("lists twenty languages by alphabet", () => {
  const byAlphabet = {};
  for (const [language, alphabet] of skill.references[0].rows)
    byAlphabet[alphabet] = `${byAlphabet[alphabet] ?? ""} ${language}`.trim();
  expect(byAlphabet).toEqual({
    Celestial: "Celestial",
    Common: "Common Gnoll Halfling",
    Draconic: "Auran Draconic Ignan",
    Druidic: "Druidic",
    Dwarven: "Dwarven Giant Gnome Goblin Orc Terran",
    Elven: "Aquan Elven Sylvan Undercommon",
    Infernal: "Abyssal Infernal",
  });
});
