import { describe, expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { knownLands30 } from "../known-lands/over-30.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { loadedDice } from "../testing/helpers.ts";
import { tumblePath } from "./index.ts";

const actor = { name: "Lidda", bonus: 10 };
const SCORES = [14, 11, 18];

/** Each ruleset's text, for one throw of three dice. */
function flatCheck(moves, [die]) {
  const passed = die + actor.bonus >= (moves.includes("through") ? 25 : 15);
  return { provoked: passed ? [] : [0, 1, 2], stopped: false };
}

const eachFoe = (bases) => (moves, dice) => {
  const provoked = [];
  for (const [n, move] of moves.entries()) {
    if (dice[n] + actor.bonus >= bases[n] + (move === "through" ? 10 : 0) + 2 * n) continue;
    provoked.push(n);
    if (move === "through") return { provoked, stopped: true };
  }
  return { provoked, stopped: false };
};

describe.each([
  ["3.0", srd30, flatCheck, false],
  ["3.5", srd35, eachFoe([15, 15, 15]), false],
  ["Known Lands", knownLands, eachFoe(SCORES), true],
  ["Known Lands over 3.0", knownLands30, eachFoe(SCORES), true],
])("%s, against brute force", (_, ruleset, byTheText, hasScores) => {
  test.each(["past past past", "past through past", "through past through"])("%s", (path) => {
    const moves = path.split(" ");
    const foes = moves.map((move, n) => ({ move, inputs: hasScores ? { reflexScore: SCORES[n] } : {} }));
    const scene = tumblePath(ruleset, { actor, foes });
    const attacks = [0, 0, 0, 0];
    let stopped = 0;
    for (let n = 0; n < 8000; n++) {
      const dice = [1, 20, 400].map((place) => 1 + (Math.floor(n / place) % 20));
      const expected = byTheText(moves, dice);
      attacks[expected.provoked.length]++;
      stopped += expected.stopped;
      if (n % 37 === 0) expect(scene.roll(loadedDice(...dice))).toMatchObject(expected);
    }
    const near = (count) => expect.closeTo(count / 8000, 12);
    expect(scene.odds()).toMatchObject({ clean: near(attacks[0]), stopped: near(stopped), attacks: attacks.map(near) });
  });
});

test("a failed attempt to go through ends the move", () => {
  const scene = tumblePath(srd35, { actor, foes: [{ name: "Orc" }, { name: "Ogre", move: "through" }, {}] });
  expect(scene.odds().checks[2]).toEqual({ reached: expect.closeTo(0.2), success: 0.6 });
  const { steps, text } = scene.roll(loadedDice(4, 16));
  expect(steps[1].text).toMatch(/^Through Ogre: Lidda rolls 16, for 26 against DC 27\. Stops short/);
  expect(text).toBe("Lidda stops before Ogre and provokes 2 attacks, from Orc and Ogre.");
});

test.each([srd30, srd35])("someone slowed by armor does not start ($id)", (ruleset) => {
  const scene = tumblePath(ruleset, { actor: { ...actor, armor: "full-plate" }, foes: [{}, {}] });
  expect(scene.blocked.reason).toMatch("reduced their speed");
  expect(scene.odds()).toMatchObject({ clean: 0, stopped: 1, attacks: [1, 0, 0] });
  expect(scene.roll(loadedDice()).text).toBe("Lidda stops before Foe 1 and provokes no attack.");
});

test("a bog part of the way along stops the move there", () => {
  const scene = tumblePath(srd35, { actor, foes: [{}, { inputs: { obstruction: "deep-bog" } }] });
  expect(scene.odds()).toMatchObject({ clean: 0, stopped: 1, attacks: [0.8, 0.2, 0] });
});

test("one flat check uses the hardest of the foes' inputs", () => {
  const foes = [{}, { inputs: { situationalModifier: 4 } }];
  expect(tumblePath(srd30, { actor, foes }).checks).toMatchObject([{ foes: [0, 1], attempt: { dc: { total: 19 } } }]);
});

test("a house rule's DC is followed", () => {
  const skills = { tumble: { tasks: { "tumble.past": { dc: { base: { label: "Base DC", value: 20 } } } } } };
  const house = layerRuleset({ id: "x", name: "X", source: "X", skills }, srd35);
  expect(tumblePath(house, { actor, foes: [{}, {}] }).odds().clean).toBeCloseTo(0.55 * 0.45, 12);
});

test("the hundredth foe counts all 99 before it", () => {
  const { checks } = tumblePath(srd35, { actor, foes: Array.from({ length: 100 }, () => ({})) });
  expect(checks[99].attempt.dc.total).toBe(15 + 2 * 99);
});
