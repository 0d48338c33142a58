import { describe, expect, test } from "vitest";
import { check, skillBonus, skillEffects } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { conceal, concealFromSearch, entertain, lift, palm, skill } from "./sleight-of-hand.ts";

test("Deft Hands, Bluff and armor count, with ranks under either name", () => {
  const actor = { ranks: { "pick-pocket": 3, bluff: 5 }, feats: ["deft-hands"], armor: "chain-shirt" };
  expect(skillBonus(skill, actor).total).toBe(5);
});

test.each([
  [10, 14, "taken", true, false],
  [10, 16, "taken-noticed", true, true],
  [9, 13, "missed", false, false],
  [9, 15, "missed-noticed", false, true],
])("+10 on %i against +5 on %i is %s", (die, opponentDie, id, taken, noticed) => {
  const { outcome } = check(lift, { opponentBonus: 5 }, { bonus: 10 }).resolve({ die, opponentDie });
  expect(outcome).toMatchObject({ id, taken, noticed });
});

test("a tie goes to the higher modifier", () => {
  const { outcome } = check(lift, { opponentBonus: 12 }, { bonus: 10 }).resolve({ die: 12, opponentDie: 10 });
  expect(outcome.id).toBe("taken-noticed");
});

test("palming is DC 10, and opposed only when watched", () => {
  expect([9, 10].map((total) => outcomeAt(palm, {}, total).taken)).toEqual([false, true]);
  expect(check(palm, {}, { bonus: 0 }).opponent).toBeUndefined();
  expect(check(palm, { observed: true, opponentBonus: 4, distanceFeet: 20 }, { bonus: 0 }).opponent.total).toBe(2);
});

test("a second try is 10 harder", () => {
  expect([lift, palm].map((task) => dcOf(task, { retry: true }))).toEqual([30, 20]);
  expect(check(conceal, { retry: true }).opponent.total).toBe(10);
});

test.each([lift, palm, conceal, concealFromSearch])("$id is a standard action, or free at −20", (task) => {
  expect(check(task, {}, { bonus: 25 }).time.text).toBe("A standard action");
  expect(check(task, { freeAction: true }, { bonus: 25 })).toMatchObject({
    bonus: { total: 5 },
    time: { text: "A free action" },
  });
});

test("hiding an object", () => {
  expect(["small", "dagger", "tiny"].map((object) => bonusOf(conceal, { object, baggyClothes: true }, {}))).toEqual([
    2, 4, 6,
  ]);
  expect([conceal, concealFromSearch].map((task) => check(task, { opponentBonus: 1 }).opponent.total)).toEqual([1, 5]);
});

test("entertaining pays as Perform does", () => {
  expect([9, 10, 20].map((total) => outcomeAt(entertain, {}, total).pay)).toEqual(["", "1d10 cp", "3d10 sp"]);
  expect(outcomeAt(entertain, { earlierFailures: 1 }, 21).pay).toBe("1d10 sp");
});

describe("untrained", () => {
  const novice = { abilities: { dex: 18 } };
  const plain = skill.tasks.find(({ id }) => id === "sleight-of-hand.check");

  test.each([
    [palm, {}, true],
    [palm, { retry: true }, false],
    [lift, {}, false],
    [conceal, { opponentBonus: 15 }, true],
    [concealFromSearch, {}, true],
    [plain, { dc: 10 }, true],
    [plain, { dc: 11 }, false],
  ])("only DC 10 and hiding an object are open (%#)", (task, inputs, allowed) => {
    expect(!check(task, inputs, novice).blocked).toBe(allowed);
  });

  test.each([palm, conceal, entertain, plain])("$id is a bare Dexterity check", (task) => {
    const actor = { ...novice, ranks: { bluff: 5 }, feats: ["deft-hands"], armor: "chain-shirt" };
    expect(bonusOf(task, {}, actor)).toBe(4);
  });

  test("a performance reaches only a tier of DC 10 or less", () => {
    expect(check(entertain, { situationalModifier: -5 }, novice).resolve({ die: 20 }).outcome.id).toBe("routine");
    expect(check(entertain, {}, novice).resolve({ die: 20 })).toMatchObject({ total: 24, outcome: { id: "routine" } });
  });
});

test("Quick Draw makes drawing a hidden weapon a move action", () => {
  expect(skillEffects(skill, {})[0].text).toMatch(/standard action/);
  expect(skillEffects(skill, { feats: ["quick-draw"] })[0].text).toMatch(/move action/);
});
