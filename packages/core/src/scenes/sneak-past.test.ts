import { describe, expect, test } from "vitest";
import { check, seededDice } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { knownLands30 } from "../known-lands/over-30.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { loadedDice } from "../testing/helpers.ts";
import { sneakPast } from "./index.ts";

const FACES = Array.from({ length: 20 }, (_, n) => n + 1);
const house = (base, changes) =>
  layerRuleset({ id: "house", name: "House", source: "House", skills: {}, ...changes }, base);
const person = (bonus, npc, inputs = {}) => ({ actor: { bonus, npc }, inputs });

/** Judges each pair on its own, and adds up every throw of everyone's dice. */
function bruteForce(ruleset, { task = "move-silently.sneak", sneakers, observers }) {
  const tables = sneakers.map((sneaker) =>
    observers.map(({ actor, inputs }) => {
      const all = { ...sneaker.inputs, ...inputs, opponentBonus: actor.bonus, opponentNpc: actor.npc };
      const attempt = check(ruleset.task(task), all, sneaker.actor);
      const wins = (own, theirs) =>
        attempt.resolve({ die: attempt.roller === "actor" ? own : theirs, opponentDie: theirs }).success ?? 0.5;
      return FACES.map((own) => FACES.map((theirs) => Number(wins(own, theirs))));
    }),
  );
  const [n, m] = [sneakers.length, observers.length];
  const dice = [];
  function total(depth) {
    let chance = depth < n + m ? 0 : 1;
    if (depth < n + m) for (dice[depth] = 0; dice[depth] < 20; dice[depth]++) chance += total(depth + 1) / 20;
    else for (let s = 0; s < n; s++) for (let o = 0; o < m; o++) chance *= tables[s][o][dice[s]][dice[n + o]];
    return chance;
  }
  return total(0);
}

function expectExact(ruleset, scene) {
  const { sneakers, observers } = scene;
  const near = (changes, turn = (chance) => chance) =>
    expect.closeTo(turn(bruteForce(ruleset, { ...scene, ...changes })), 11);
  const not = (chance) => 1 - chance;
  expect(sneakPast(ruleset, scene).odds(), JSON.stringify(scene)).toMatchObject({
    unnoticed: near({}),
    sneakers: sneakers.map((each) => ({
      noticed: near({ sneakers: [each] }, not),
      unnoticedWithout: near({ sneakers: sneakers.filter((other) => other !== each) }),
    })),
    observers: observers.map((each) => ({ notices: near({ observers: [each] }, not) })),
  });
}

describe.each([
  ["3.0", srd30],
  ["3.5", srd35],
  ["Known Lands", knownLands],
  ["Known Lands over 3.0", knownLands30],
  ["decisive naturals", house(knownLands, { naturals: { one: "fails", twenty: "succeeds" } })],
  ["naturals that add", house(srd30, { naturals: { one: 3, twenty: -10 } })],
])("%s, against brute force", (_, ruleset) => {
  test("two against two, in every mix of NPCs and player characters", () => {
    const dice = seededDice(7);
    for (let mix = 0; mix < 16; mix++) {
      const [a, b, c, d] = [1, 2, 4, 8].map((bit) => Boolean(mix & bit));
      expectExact(ruleset, {
        task: dice.roll(2) === 1 ? "hide.hide" : undefined,
        sneakers: [
          person(dice.roll(3), a, { situationalModifier: dice.roll(2) - 1 }),
          person(5 + dice.roll(3), b, { pace: "full" }),
        ],
        observers: [person(dice.roll(3), c), person(dice.roll(4), d, { distanceFeet: 15 })],
      });
    }
  });

  test("three against two, all with one modifier, so that many pairs tie at once", () => {
    const alike = (length) => Array.from({ length }, () => person(2, true));
    expectExact(ruleset, { sneakers: alike(3), observers: alike(2) });
  });

  test("sides far apart", () => {
    expectExact(ruleset, { sneakers: [person(40, true), person(-20, true)], observers: [person(5, true)] });
  });
});

test("the chances are not independent: one guard's high roll catches both sneakers", () => {
  // Each sneaker wins on 21 − g of 20 faces against the guard's g, one of them a reroll.
  const both = FACES.reduce((sum, guard) => sum + ((20.5 - guard) / 20) ** 2 / 20, 0);
  expect(sneakPast(srd30, { sneakers: [{}, {}], observers: [{}] }).odds().unnoticed).toBeCloseTo(both, 12);
  expect(both).toBeGreaterThan(0.33);
});

test("where players roll all the dice, guards count as 10 and only the best matters", () => {
  const observers = [{ actor: { totals: { spot: 6 } }, inputs: { distanceFeet: 20 } }, { actor: { bonus: 1 } }];
  const scene = sneakPast(knownLands, {
    sneakers: [{ actor: { bonus: 8 } }, { actor: { totals: { hide: 3 } } }],
    observers,
  });
  expect(scene.odds()).toMatchObject({ unnoticed: expect.closeTo(0.75 * 0.5, 12), weakLink: 1 });
  expect(scene.roll(loadedDice(6, 10))).toMatchObject({ noticedBy: [[], [0]], text: "Sneaker 2 is noticed." });
});

test("a player character on watch rolls once against every NPC", () => {
  const scene = sneakPast(knownLands, { sneakers: [person(5, true), person(2, true)], observers: [person(0, false)] });
  expect(scene.odds().unnoticed).toBeCloseTo(0.55, 12);
  expect(scene.roll(loadedDice(12)).steps.map(({ text }) => text)).toEqual([
    "Observer 1 rolls 12.",
    "Observer 1 rolls 12, for 12 against DC 15. Sneaker 1: Goes unheard.",
    "Observer 1 rolls 12, for 12 against DC 12. Sneaker 2: Is heard.",
  ]);
});

test("each tied pair rerolls by itself", () => {
  const rolled = sneakPast(srd35, { sneakers: [{}], observers: [{}, {}] }).roll(loadedDice(9, 9, 9, 4, 4, 5, 3, 2, 6));
  expect(rolled.steps.map(({ dice }) => dice)).toEqual([[9], [9], [9], [4, 4, 5, 3], [2, 6]]);
  expect(rolled.noticedBy).toEqual([[1]]);
  expect(rolled.steps[3].text).toMatch("They tie and roll again: 4 against 4, then 5 against 3.");
});

test("a sneaker who cannot hide is seen, and one behind total cover is not", () => {
  const sneakers = [person(9, false, { cover: "total" }), person(9, false, { cover: "none" }), person(3, false)];
  const spec = { task: "hide.hide", sneakers, observers: [person(0, true)] };
  expectExact(srd35, spec);
  const scene = sneakPast(srd35, spec);
  expect(scene.odds()).toMatchObject({ unnoticed: 0, weakLink: 1 });
  expect(scene.sneakers[0].automatic.reason).toMatch("total cover");
  expect(scene.sneakers[1].blocked.reason).toMatch("needs cover");
  expect(scene.roll(loadedDice(20, 1)).noticedBy).toEqual([[], [0], []]);
});

test("an observer who can hear nothing drops out, and then nobody is the weak link", () => {
  const deaf = person(30, true, { weather: "hurricane" });
  expectExact(srd35, { sneakers: [person(1, false), person(2, false)], observers: [deaf, person(1, true)] });
  const scene = sneakPast(srd35, { sneakers: [{}], observers: [deaf] });
  expect(scene.odds()).not.toHaveProperty("weakLink");
  expect(scene.roll(loadedDice()).text).toBe("Nobody is noticed.");
});

test("an entry's own rule for ties is followed", () => {
  for (const ties of ["actor", "opponent"]) {
    const sneak = srd35.task("move-silently.sneak");
    const ruleset = { ...srd35, task: () => ({ ...sneak, opposed: { ...sneak.opposed, ties } }) };
    expectExact(ruleset, {
      sneakers: [person(1, false), person(4, false)],
      observers: [person(1, true), person(2, true)],
    });
  }
});

test("inputs that set one pair apart from the rest are refused", () => {
  const sneakers = [person(0, false), person(0, false, { terrain: "forest" })];
  const observers = [person(0, true), person(0, true, { distanceFeet: 50 })];
  expect(() => sneakPast(srd35, { sneakers, observers })).toThrow(/sneakers\[1\].*split the scene/);
});

test("a hundred a side keeps its precision", () => {
  const side = Array.from({ length: 100 }, () => ({}));
  const alone = FACES.reduce((sum, guard) => sum + ((20.5 - guard) / 20) ** 100 / 20, 0);
  const { observers, unnoticed } = sneakPast(srd35, { sneakers: side, observers: side }).odds();
  expect(observers[0].notices).toBeCloseTo(1 - alone, 12);
  expect(unnoticed).toBeGreaterThan(0);
});

describe("sight and sound together", () => {
  const BOTH = { task: "hide.hide", secondTask: "move-silently.sneak" };
  const sneaker = (hide, quiet, npc = false) => ({ actor: { totals: { hide, "move-silently": quiet }, npc } });
  const observer = (spot, listen, inputs = {}) => ({ actor: { totals: { spot, listen } }, inputs });
  const beats = (die, bonus, theirDie, theirs) =>
    (Math.sign(die + bonus - theirDie - theirs || bonus - theirs) + 1) / 2;
  const overAll = (chanceOn) => FACES.reduce((total, die) => total + chanceOn(die) / 20, 0);

  test("are two contests, each with its own dice and inputs", () => {
    const sneakers = [sneaker(9, 5), sneaker(1, 3)];
    const scene = sneakPast(srd35, { ...BOTH, sneakers, observers: [observer(3, 8, { doors: 1 })] });
    const all = (bonuses, theirs) =>
      overAll((their) => bonuses.reduce((chance, own) => chance * overAll((die) => beats(die, own, their, theirs)), 1));
    // The door takes 5 from Listen alone.
    const near = (chance) => expect.closeTo(chance, 12);
    expect(scene.odds()).toEqual({
      unnoticed: near(all([9, 1], 3) * all([5, 3], 3)),
      sneakers: [
        { noticed: near(1 - all([9], 3) * all([5], 3)), unnoticedWithout: near(all([1], 3) * all([3], 3)) },
        { noticed: near(1 - all([1], 3) * all([3], 3)), unnoticedWithout: near(all([9], 3) * all([5], 3)) },
      ],
      observers: [{ notices: near(1 - all([9, 1], 3) * all([5, 3], 3)) }],
      weakLink: 1,
    });
    const roll = scene.roll(loadedDice(20, 20, 20, 2, 10, 10));
    expect(roll).toMatchObject({ noticedBy: [[], [0]], text: "Sneaker 2 is noticed." });
    expect(roll.steps[3].text).toBe("Sneaker 2 rolls 2 for Move Silently.");
  });

  test("are one contest where the skills are merged, and the harder check counts", () => {
    const scene = (inputs) =>
      sneakPast(knownLands, { ...BOTH, inputs, sneakers: [sneaker(9, 5)], observers: [observer(3, 3)] });
    // The better total, +9, against DC 13.
    expect(scene({}).odds().unnoticed).toBeCloseTo(0.85, 12);
    expect(scene({}).roll(loadedDice(4)).unnoticed).toBe(true);
    expect(scene({ doors: 1 }).odds().unnoticed).toBeCloseTo(0.85, 12);
    expect(scene({ doors: 1, cover: "total" }).odds().unnoticed).toBe(1);
    expect(scene({ cover: "total" }).odds().unnoticed).toBeCloseTo(0.85, 12);
    expect(scene({ cover: "none" }).odds().unnoticed).toBe(0);
    expect(() => scene({ door: 1 })).toThrow(/door/);
  });

  test("share the sneaker's die where only the sneaker's skills are merged", () => {
    const ruleset = house(srd35, { merge: { stealth: ["hide", "move-silently"] } });
    const scene = sneakPast(ruleset, { ...BOTH, sneakers: [{ actor: { bonus: 4 } }], observers: [observer(4, 1)] });
    const against = (die, theirs) => overAll((their) => beats(die, 4, their, theirs));
    expect(scene.odds().unnoticed).toBeCloseTo(
      overAll((die) => against(die, 4) * against(die, 1)),
      12,
    );
  });
});
