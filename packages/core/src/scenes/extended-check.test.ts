import { describe, expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { knownLands30 } from "../known-lands/over-30.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { loadedDice } from "../testing/helpers.ts";
import { extendedCheck } from "./index.ts";

const actor = { name: "Lidda", bonus: 8 };

/** One throw of four dice, by the text: failing by 5 is a mishap where there is a distance. */
function byTheText({ dc, stride = 1, distanceFeet, perRound }, dice) {
  let feet = 0;
  for (const [n, die] of dice.entries()) {
    const rounds = Math.ceil((n + 1) / perRound);
    if (distanceFeet && die + actor.bonus <= dc - 5) return { end: "mishap", rounds };
    if (die + actor.bonus >= dc) feet += stride;
    if (feet >= (distanceFeet ?? 1)) return { end: "finished", rounds };
  }
  return { end: "unfinished", rounds: dice.length / perRound };
}

const CLIMB_30 = { stride: 15, perRound: 1 };
const CLIMB_35 = { stride: 7.5, perRound: 2 };

describe.each([
  ["3.0", srd30, CLIMB_30],
  ["3.5", srd35, CLIMB_35],
  ["Known Lands", knownLands, CLIMB_35],
  ["Known Lands over 3.0", knownLands30, CLIMB_30],
])("%s, against brute force", (_, ruleset, climbing) => {
  test.each([
    ["open-lock.open", {}, { dc: 25, perRound: 1 }],
    ["climb.climb", {}, { dc: 20, distanceFeet: 20, ...climbing }],
    ["swim.swim", { water: "rough" }, { dc: 15, distanceFeet: 30, stride: 15, perRound: 1 }],
    ["swim.swim", { water: "rough", fullRound: false }, { dc: 15, distanceFeet: 15, stride: 7.5, perRound: 1 }],
  ])("%s %j", (id, inputs, rule) => {
    const rounds = 4 / rule.perRound;
    const scene = extendedCheck(ruleset.task(id), { actor, inputs, distanceFeet: rule.distanceFeet, rounds });
    const by = () => new Array(rounds + 1).fill(0);
    const counts = { finished: by(), mishap: by(), unfinished: by() };
    for (let n = 0; n < 160_000; n++) {
      const dice = [1, 20, 400, 8000].map((place) => 1 + (Math.floor(n / place) % 20));
      const expected = byTheText(rule, dice);
      for (let round = expected.rounds; round <= rounds; round++) counts[expected.end][round]++;
      if (n % 1237 === 0) expect(scene.roll(loadedDice(...dice))).toMatchObject(expected);
    }
    const near = (count) => expect.closeTo(count / 160_000, 12);
    expect(scene.odds()).toMatchObject({
      finishedBy: counts.finished.map(near),
      mishapBy: counts.mishap.map(near),
      unfinished: near(counts.unfinished[rounds]),
    });
  });
});

const climb = srd35.task("climb.climb");
const lock = srd35.task("open-lock.open");

test("a lock's typical time is the first round with an even chance", () => {
  // One try in five works: 1 − 0.8³ is 0.488, and 1 − 0.8⁴ is 0.59.
  const odds = extendedCheck(lock, { actor, rounds: 1 }).odds();
  expect(odds).toMatchObject({ typicalRounds: 4, eventually: { finished: 1, mishap: 0 } });
  expect(extendedCheck(lock, { actor: { bonus: 14 } }).odds().typicalRounds).toBe(1);
});

test("with time enough, the odds are those with no deadline", () => {
  const odds = extendedCheck(climb, { actor: { bonus: 12 }, distanceFeet: 30 }).odds();
  // Of the faces that settle anything, 13 climb and 3 fall.
  expect(odds.eventually.finished).toBeCloseTo((13 / 16) ** 4, 12);
  expect(odds).toMatchObject({
    finished: expect.closeTo(odds.eventually.finished, 12),
    mishap: expect.closeTo(odds.eventually.mishap, 12),
    typicalRounds: odds.finishedBy.findIndex((chance) => chance >= odds.finished / 2),
  });
});

test("a lock that is too hard stays shut, unless a natural 20 succeeds", () => {
  const scene = extendedCheck(lock, { actor: { bonus: 0 } });
  expect(scene.notes).toContain("No roll makes any progress.");
  expect(scene.odds()).toMatchObject({ finished: 0, unfinished: 1, eventually: { finished: 0, mishap: 0 } });
  expect(scene.odds()).not.toHaveProperty("typicalRounds");
  expect(scene.roll().steps).toHaveLength(1000);
  const house = layerRuleset({ id: "x", name: "X", source: "X", skills: {}, naturals: { twenty: "succeeds" } }, srd35);
  const lucky = extendedCheck(house.task("open-lock.open"), { actor: { bonus: 0 }, rounds: 2 });
  expect(lucky.odds().finished).toBeCloseTo(1 - 0.95 ** 2, 12);
});

test("a speed of 0 gets nowhere, and can still fall", () => {
  const { eventually } = extendedCheck(climb, { actor: { ...actor, speed: 0 }, distanceFeet: 5 }).odds();
  expect(eventually).toEqual({ finished: 0, mishap: 1 });
});

test("an upward climb falls from the height reached", () => {
  const scene = extendedCheck(climb, { actor, distanceFeet: 50, upward: true, inputs: { fallFeet: 5 } });
  const { steps, text, feet } = scene.roll(loadedDice(12, 11, 20, 7));
  expect(steps[3].text).toBe("Round 2: Lidda rolls 7, for 15 against DC 20. Falls 20 ft, and takes 2d6 damage.");
  expect([text, feet]).toEqual(["Lidda falls after 2 rounds, 15 ft along the way.", 15]);
});

test("a swim speed needs time but no dice", () => {
  const scene = extendedCheck(srd35.task("swim.swim"), { actor: { swimSpeed: 20 }, distanceFeet: 100 });
  expect(scene.odds()).toMatchObject({ finished: 1, mishap: 0, typicalRounds: 3 });
  expect(scene.roll(loadedDice())).toMatchObject({ end: "finished", rounds: 3, feet: 100 });
  expect(scene.notes[0]).toMatch("No check is needed");
});

test.each([
  [lock, {}, /needs training/],
  [srd35.task("climb.hold-on"), actor, /cannot simply be repeated/],
  [srd35.task("swim.escape-rapids"), actor, /cannot simply be repeated/],
  [srd35.task("move-silently.sneak"), actor, /cannot simply be repeated/],
])("a blocked scene says why, and throws no die (%#)", (task, actor, reason) => {
  const scene = extendedCheck(task, { actor });
  expect(scene.blocked.reason).toMatch(reason);
  expect(scene.odds()).toMatchObject({ finished: 0, mishap: 0, unfinished: 1 });
  expect(scene.roll(loadedDice())).toMatchObject({ end: "blocked", text: expect.stringMatching(reason) });
});

test("a door gets one try a round, and a note says so", () => {
  const scene = { actor: { abilities: { str: 18 } }, inputs: { object: "good-door" }, rounds: 2 };
  const door = extendedCheck(srd35.task("ability.break"), scene);
  expect(door.odds().finished).toBeCloseTo(1 - 0.65 ** 2);
  expect(door.notes.join(" ")).toContain("one each round");
});

test("an opponent resists each try as they would a single check", () => {
  const opponent = { actor: { name: "Binder", totals: { "use-rope": 2 } }, ruleset: srd35 };
  const { finished } = extendedCheck(srd35.task("escape-artist.escape-ropes"), { actor, opponent, rounds: 20 }).odds();
  // Two tries of a minute. +8 against 2 + 10 needs a die 5 higher, as a tie goes to the higher bonus: 120 of 400.
  expect(finished).toBeCloseTo(1 - (1 - 120 / 400) ** 2);
});
