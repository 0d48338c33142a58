import { describe, expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { knownLands30 } from "../known-lands/over-30.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { loadedDice } from "../testing/helpers.ts";
import { groupCheck } from "./index.ts";

const withBonuses = (...bonuses) => bonuses.map((bonus) => ({ actor: { bonus } }));
const near = (chances) => chances.map((chance) => expect.closeTo(chance, 10));

/** The average of `score` over every throw of some dice. */
function average(dice, score, thrown = []) {
  if (thrown.length === dice) return score(thrown);
  let total = 0;
  for (let face = 1; face <= 20; face++) total += average(dice, score, [...thrown, face]);
  return total / 20;
}

/** `wins` gives each member's 0 or 1, or a half where a reroll decides. */
function bruteAtLeast(dice, wins) {
  const reach = ([first, ...rest], n) =>
    first === undefined ? Number(n <= 0) : first * reach(rest, n - 1) + (1 - first) * reach(rest, n);
  return near([0, 1, 2, 3].map((n) => average(dice, (faces) => reach(wins(faces).map(Number), n))));
}

const contest = (die, bonus, otherDie, other) => (Math.sign(die + bonus - otherDie - other || bonus - other) + 1) / 2;

describe.each([
  [srd30, false],
  [srd35, false],
  [knownLands, true],
  [knownLands30, true],
])("ruleset %#, against brute force", (ruleset, playersRoll) => {
  const bonuses = [-1, 4, 9];
  const members = withBonuses(...bonuses);

  test.each([false, true])("a DC 15 sound, with a shared die: %s", (sharedDie) => {
    const { atLeast } = groupCheck(ruleset.task("listen.hear"), {
      members,
      inputs: { sound: "rogue" },
      sharedDie,
    }).odds();
    expect(atLeast).toEqual(
      bruteAtLeast(3, (dice) => bonuses.map((bonus, n) => dice[sharedDie ? 0 : n] + bonus >= 15)),
    );
  });

  test.each([
    [true, false],
    [false, false],
    [true, true],
  ])("an opponent rolls once against all (an NPC: %s, a shared die: %s)", (opponentNpc, sharedDie) => {
    const actors = [{ bonus: 4 }, { bonus: 4, npc: true }, { bonus: 2, npc: true }];
    const scene = { members: actors.map((actor) => ({ actor })), inputs: { opponentBonus: 4, opponentNpc }, sharedDie };
    const wins = ([theirs, ...dice]) =>
      actors.map(({ bonus, npc = false }, n) => {
        const die = dice[sharedDie ? 0 : n];
        if (!playersRoll || npc === opponentNpc) return contest(die, bonus, theirs, 4);
        return npc ? theirs + 4 < 10 + bonus : die + bonus >= 14;
      });
    expect(groupCheck(ruleset.task("listen.hear-sneaker"), scene).odds().atLeast).toEqual(
      bruteAtLeast(sharedDie ? 2 : 4, wins),
    );
  });

  test("aid on a DC 20 lock, rolled and counted", () => {
    const group = groupCheck(ruleset.task("open-lock.open"), { members, inputs: { lock: "very-simple" } });
    const opens = (lead, [a, b, die]) => {
      const [first, second] = bonuses.filter((_, n) => n !== lead).reverse();
      return die + bonuses[lead] + 2 * (a + first >= 10) + 2 * (b + second >= 10) >= 20;
    };
    const plans = group.aidPlans();
    expect(plans.map(({ lead }) => lead)).toEqual([2, 1, 0]);
    expect(plans.map(({ chance }) => chance)).toEqual(
      near([2, 1, 0].map((n) => average(3, (dice) => +opens(n, dice)))),
    );
    for (let die = 1; die <= 20; die++)
      expect(group.rollAided(1, loadedDice(1, die, 13)).success).toBe(opens(1, [1, die, 13]));
  });

  test("aid in a contest", () => {
    const scene = { members: withBonuses(2, 5), inputs: { opponentBonus: 4 } };
    const wins = (bonus, die, theirs) => (playersRoll ? +(die + bonus >= 14) : contest(die, bonus, theirs, 4));
    const brute = (lead, helper) => average(3, ([aid, ...dice]) => wins(lead + 2 * (aid + helper >= 10), ...dice));
    const plans = groupCheck(ruleset.task("listen.hear-sneaker"), scene).aidPlans();
    expect(plans.map(({ chance }) => chance)).toEqual(near([brute(5, 2), brute(2, 5)]));
  });
});

test("someone who cannot try neither succeeds, leads nor aids", () => {
  const group = groupCheck(srd35.task("open-lock.open"), { members: [{ actor: { name: "Brak" } }, ...withBonuses(9)] });
  expect(group.odds()).toMatchObject({ each: [0, 0.25], everyone: 0, anyone: 0.25 });
  expect(group.members[0].cannotAid.reason).toMatch(/able to attempt the task.*needs training/);
  expect(group.aidPlans()).toEqual([{ lead: 1, helpers: [], chance: 0.25 }]);
  expect(group.roll(loadedDice(16))).toMatchObject({
    steps: [
      { text: "Brak cannot try. Open Lock needs training: at least 1 full rank.", dice: [] },
      { text: "Member 2 rolls 16, for 25 against DC 25. Opens the lock.", dice: [16] },
    ],
    text: "1 of 2 succeeds: Member 2.",
  });
});

test("a limit of the task, not just of the skill, bars a helper", () => {
  const members = [{ actor: { bonus: 5 } }, { actor: { bonus: 5 }, inputs: { surface: "smooth" } }];
  expect(groupCheck(srd35.task("climb.climb"), { members }).aidPlans()).toMatchObject([{ lead: 0, helpers: [] }]);
});

test("a skill that forbids aid has no helpers", () => {
  const group = groupCheck(srd35.task("use-magic-device.check"), { members: withBonuses(5, 5) });
  expect(group.members[0].cannotAid.reason).toMatch(/no one can aid/);
  expect(group.aidPlans().map(({ helpers }) => helpers)).toEqual([[], []]);
});

test("the best helpers fill the places, with their own tools, against the usual DC", () => {
  const members = [...withBonuses(12, 1), { actor: { bonus: 0 }, inputs: { climbersKit: true } }];
  const scene = { members, mostHelpers: 1, inputs: { situationalModifier: 2 } };
  const [best] = groupCheck(srd35.task("climb.climb"), scene).aidPlans();
  expect(best).toEqual({ lead: 0, helpers: [2], chance: expect.closeTo(0.55 + 0.65 * 0.1) });
});

test("an automatic success needs no die and no help", () => {
  const group = groupCheck(srd35.task("swim.swim"), { members: [{ actor: { swimSpeed: 30 } }, {}] });
  expect(group.aidPlans()[0]).toEqual({ lead: 0, helpers: [], chance: 1 });
  expect(group.roll(loadedDice(10)).steps[0]).toMatchObject({
    text: expect.stringMatching("needs no check"),
    dice: [],
    success: true,
  });
});

test("a shared die is thrown once", () => {
  const scene = { members: withBonuses(4, 5), inputs: { sound: "rogue" }, sharedDie: true };
  expect(groupCheck(srd30.task("listen.hear"), scene).roll(loadedDice(10)).succeeded).toEqual([false, true]);
});

test("house rules on natural rolls reach the odds and the sentence", () => {
  const house = layerRuleset({ id: "x", name: "X", source: "X", skills: {}, naturals: { one: "fails" } }, srd35);
  const group = groupCheck(house.task("climb.climb"), { members: withBonuses(30, 30) });
  expect(group.odds().everyone).toBeCloseTo(0.95 ** 2, 12);
  expect(group.roll(loadedDice(1, 2)).steps[0].text).toMatch("rolls 1, for 31 against DC 20 (natural 1 fails).");
});
