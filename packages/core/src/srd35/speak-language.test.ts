import { expect, test } from "vitest";
import { skillEffects } from "../index.ts";
import { skill } from "./speak-language.ts";

test("has no check, and lists who speaks each language", () => {
  expect(skill.tasks).toEqual([]);
  expect(skill.references[0].rows).toContainEqual(["Undercommon", "Elven", "Drow"]);
});

test.each([
  ["learned-languages", { ranks: { "speak-language": 2.5 } }, 2],
  ["automatic-languages", { race: "human" }, 1],
  ["automatic-languages", { race: "half-orc" }, 2],
  ["automatic-languages", { race: "elf", classes: { druid: 1 } }, 3],
  ["bonus-languages", { abilities: { int: 15 } }, 2],
  ["bonus-languages", { abilities: { int: 7 } }, 0],
  ["literacy", { classes: { barbarian: 3 } }, 0],
  ["literacy", { classes: { barbarian: 3, fighter: 1 } }, 1],
])("%s for %j is %i", (effect, actor, value) => {
  expect(skillEffects(skill, actor).find(({ id }) => id === effect).value).toBe(value);
});
