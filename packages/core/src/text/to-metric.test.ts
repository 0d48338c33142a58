import { expect, test } from "vitest";
import { check, skillEffects, toMetric } from "../index.ts";
import { srd35 } from "../srd35/index.ts";
import { RULESETS, situationsOf } from "../testing/every-task.ts";

test.each([
  ["Jumps 5 ft.", "Jumps 1.5 m."],
  ["Jumps 6 ft 8 in high, reaching 10 ft.", "Jumps 2 m high, reaching 3 m."],
  ["Jumps 6 ft 8 in and clears it.", "Jumps 2 m and clears it."],
  ["Gear: 50 lb", "Gear: 25 kg"],
  ["2 to 6 in wide", "5 to 15 cm wide"],
  ["3d6 × 10 ft", "3d6 × 3 m"],
  ["2d10 × 10 ft", "2d10 × 3 m"],
  ["What 6 in is to a giant.", "What 15 cm is to a giant."],
  ["1,000 ft", "300 m"],
  ["Gets +3 in bright light.", "Gets +3 in bright light."],
  ["Moves 10 ft in a round.", "Moves 3 m in a round."],
])("%j is %j", (text, metric) => {
  expect(toMetric(text)).toBe(metric);
});

// "In" is a preposition after "take 10" and after a modifier, as in "+2 in heavy clothes".
const IMPERIAL = /\b(ft|feet|foot|inch(es)?|miles?|lbs?|pounds?)\b|(?<!take |\+)\b\d+ in\b(?! (a|an|the|place)\b)/i;

/** These hold ids and search words, which nobody reads. */
const NOT_SHOWN = ["id", "unit", "keywords", "skill", "rules", "tasks", "task", "main", "reads", "input", "checkEvery"];

function textsIn(value) {
  if (typeof value === "string") return [value];
  if (!value || typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, each]) => (NOT_SHOWN.includes(key) ? [] : textsIn(each)));
}

function textsOfAttempts(task) {
  const actors = [{ bonus: 12 }, { race: "halfling", heightInches: 36, carriedPounds: 40 }];
  return situationsOf(task).flatMap((inputs) =>
    actors.flatMap((actor) => {
      const attempt = check(task, { ...task.example, ...inputs }, actor);
      return textsIn([attempt, ...[1, 10, 20].map((die) => attempt.resolve({ die, opponentDie: 10 }))]);
    }),
  );
}

test.each(RULESETS)("no imperial measure is left in $id", { timeout: 60_000 }, ({ skills, tasks }) => {
  const texts = new Set([
    ...textsIn([skills, tasks, skills.map((skill) => skillEffects(skill, {}))]),
    ...tasks.flatMap(textsOfAttempts),
  ]);
  expect([...texts].some((text) => IMPERIAL.test(text))).toBe(true);
  expect([...texts].map(toMetric).filter((text) => IMPERIAL.test(text))).toEqual([]);
});

test.each([
  ["climb.climb", { fallFeet: 12.2 }],
  ["jump.down", { fallFeet: 12.2 }],
  ["listen.hear", { distanceFeet: 12.2 }],
])("%s gives back 3.66 m as it was given", (id, inputs) => {
  const attempt = check(srd35.task(id), inputs, { bonus: 0 });
  const words = textsIn([attempt.dc, attempt.resolve({ die: 1 }).outcome]).join(" ");
  expect(toMetric(words)).toContain("3.66 m");
});
