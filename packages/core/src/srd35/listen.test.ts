import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { hear, hearSneaker, locate, skill } from "./listen.ts";

test("the table of sounds", () => {
  const sounds = ["battle", "talking", "medium-armor", "unarmored", "rogue", "whispering", "cat", "owl"];
  expect(sounds.map((sound) => dcOf(hear, { sound }))).toEqual([-10, 0, 5, 10, 15, 15, 19, 30]);
});

test("distance, a door, a wall and distraction raise the DC", () => {
  expect(dcOf(hear, { distanceFeet: 29, doors: 1, stoneWalls: 1, distracted: true })).toBe(27);
});

test("distance counts double in a forest, and half in mountains", () => {
  const terrains = ["other", "forest", "mountains"];
  expect(terrains.map((terrain) => dcOf(hear, { distanceFeet: 59, terrain }))).toEqual([5, 10, 2]);
});

test("weather takes 2, 4 or 8, and a hurricane forbids the check", () => {
  expect(["strong-wind", "rain", "storm"].map((weather) => bonusOf(hear, { weather }, {}))).toEqual([-2, -4, -8]);
  for (const task of [hear, hearSneaker, locate]) expect(check(task, { weather: "hurricane" }).blocked).toBeDefined();
});

test.each([
  ["talking", 9, false],
  ["talking", 10, true],
  ["whispering", 24, false],
  ["whispering", 25, true],
  ["cat", 40, false],
])("the words of %s on a result of %i: %s", (sound, total, understood) => {
  expect(outcomeAt(hear, { sound }, total).understood).toBe(understood);
});

test("a sleeper takes −10 and wakes on a success, and fascination takes −4", () => {
  const sleeper = check(hear, { asleep: true });
  expect([9, 10].map((die) => sleeper.resolve({ die }).outcome.wakes)).toEqual([false, true]);
  expect(bonusOf(hear, { fascinated: true }, {})).toBe(-4);
});

test("Skill Mastery lets a distracted listener take 10, and never a sleeping one", () => {
  const master = { feats: ["skill-mastery:listen"] };
  expect(check(hear, { distracted: true }).take(10).blocked).toBeDefined();
  expect(check(hear, { distracted: true }, master).take(10).total).toBe(10);
  expect(check(hear, { distracted: true }, master).take(20).blocked).toBeDefined();
  expect(check(hear, { asleep: true }, master).take(10).blocked).toBeDefined();
});

test("each retry is a move action", () => {
  expect(check(hear).take(20).time.text).toBe("1 minute");
});

test("against a sneaker, each modifier stays with its own side", () => {
  const inputs = { pace: "full", surface: "noisy", distanceFeet: 20, terrain: "forest", distracted: true };
  const attempt = check(hearSneaker, inputs);
  expect([attempt.bonus.total, attempt.opponent.total]).toEqual([-9, -7]);
});

describe("locating an unseen creature", () => {
  test("an equal result hears it, and 20 more pinpoints it", () => {
    const attempt = check(locate, { opponentBonus: 9 }, { bonus: 10 });
    expect([1, 2].map((die) => attempt.resolve({ die, opponentDie: 3 }).outcome.id)).toEqual(["failure", "success"]);
    const keen = check(locate, { opponentBonus: 0 }, { bonus: 10 });
    expect([10, 11].map((die) => keen.resolve({ die, opponentDie: 1 }).outcome.pinpointed)).toEqual([false, true]);
    expect(check(locate, { opponentBonus: 5 }).resolve({ die: 10, opponentDie: 5 }).success).toBe(true);
  });

  test("full speed costs it 4 and running 20", () => {
    expect(["half", "full", "running"].map((activity) => check(locate, { activity }).opponent.total)).toEqual([
      0, -4, -20,
    ]);
  });

  test("one that fights or speaks is DC 0", () => {
    const ids = [-1, 0, 19, 20].map((total) => outcomeAt(locate, { activity: "noisy" }, total).id);
    expect(ids).toEqual(["failure", "success", "success", "pinpointed"]);
  });
});

test("races, Alertness, a bat and a favored enemy add to the bonus", () => {
  const races = ["elf", "gnome", "halfling", "half-elf", "human"];
  expect(races.map((race) => skillBonus(skill, { race }).total)).toEqual([2, 2, 2, 1, 0]);
  expect(bonusOf(hear, { favoredEnemy: 4 }, { feats: ["alertness"], familiar: "bat" })).toBe(9);
  expect(check(hear, {}, { familiar: "bat" }).notes.join()).toMatch(/grants Alertness/);
});
