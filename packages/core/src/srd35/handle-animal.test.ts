import { describe, expect, test } from "vitest";
import { check, skillEffects } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { handle, push, rear, skill, teach, train } from "./handle-animal.ts";

const HANDLER = { bonus: 5 };
const refusal = (task, inputs, actor = HANDLER) => check(task, inputs, actor).blocked?.reason;
const effectOf = (id, actor) => skillEffects(skill, actor).find((effect) => effect.id === id).value;

describe("commands", () => {
  test.each([
    [handle, 10, "A move action", "A free action"],
    [push, 25, "A full-round action", "A move action"],
  ])("command %# has its DC and times", (task, dc, usual, withCompanion) => {
    expect([{}, { wounded: true }, { notAnimal: true }].map((inputs) => dcOf(task, inputs))).toEqual([
      dc,
      dc + 2,
      dc + 5,
    ]);
    expect([false, true].map((companion) => check(task, { companion }).time.text)).toEqual([usual, withCompanion]);
  });

  test("Animal Affinity helps only the trained, who alone can teach, train or rear", () => {
    const actor = { abilities: { cha: 14 }, feats: ["animal-affinity"] };
    expect(bonusOf(handle, {}, actor)).toBe(2);
    expect(bonusOf(handle, {}, { ...actor, ranks: { "handle-animal": 1 } })).toBe(5);
    expect(refusal(push, {}, actor)).toBeUndefined();
    for (const task of [teach, train, rear]) expect(refusal(task, {}, actor)).toMatch(/training/);
  });

  test("the untrained command no wild animal but their companion", () => {
    const druid = { classes: { druid: 1 } };
    expect(refusal(handle, { wild: true }, druid)).toMatch(/domestic/);
    expect(check(handle, { wild: true, companion: true }, druid)).toMatchObject({
      blocked: undefined,
      bonus: { total: 4 },
    });
  });

  test("a ranger has a companion from 4th level", () => {
    expect(refusal(handle, { companion: true }, { classes: { ranger: 3 } })).toMatch(/companion/);
    expect(refusal(handle, { companion: true }, { classes: { ranger: 4 } })).toBeUndefined();
  });
});

describe("tricks", () => {
  test.each([
    [20, "attack attack-anything defend guard track"],
    [15, "come down fetch heel perform seek stay work"],
  ])("DC %i: %s", (dc, tricks) => {
    for (const trick of tricks.split(" ")) expect(dcOf(teach, { trick })).toBe(dc);
  });

  test("a trick takes a week, and a failure half of it", () => {
    expect(outcomeAt(teach, {}, 15)).toMatchObject({ tricksLearned: 1, days: 7 });
    expect(outcomeAt(teach, {}, 14)).toMatchObject({ tricksLearned: 0, days: 3.5 });
    expect(outcomeAt(teach, { trick: "attack-anything" }, 20)).toMatchObject({ tricksLearned: 2, days: 14 });
  });

  test.each([
    [1, "come", 2],
    [2, "come", 5],
    [2, "attack-anything", 4],
  ])("with Intelligence %i, %s fits beside %i tricks and no more", (animalIntelligence, trick, knownTricks) => {
    expect(refusal(teach, { animalIntelligence, trick, knownTricks })).toBeUndefined();
    expect(refusal(teach, { animalIntelligence, trick, knownTricks: knownTricks + 1 })).toMatch(/Intelligence/);
  });

  test("tracking and hunting need scent", () => {
    expect(refusal(teach, { trick: "track", scent: false })).toMatch(/scent/);
    expect(refusal(train, { purpose: "hunting", scent: false })).toMatch(/scent/);
    expect(refusal(teach, { trick: "seek", scent: false })).toBeUndefined();
  });
});

describe("purposes", () => {
  test.each([
    ["combat-riding", 20, 6, "attack, come, defend, down, guard, heel"],
    ["combat-riding-upgrade", 20, 3, "attack, come, defend, down, guard, heel"],
    ["fighting", 20, 3, "attack, down, stay"],
    ["guarding", 20, 4, "attack, defend, down, guard"],
    ["heavy-labor", 15, 2, "come, work"],
    ["hunting", 20, 6, "attack, down, fetch, heel, seek, track"],
    ["performance", 15, 5, "come, fetch, heel, perform, stay"],
    ["riding", 15, 3, "come, heel, stay"],
  ])("%s is DC %i and takes %i weeks", (purpose, dc, weeks, tricks) => {
    const tricksLearned = tricks.split(",").length;
    expect(outcomeAt(train, { purpose }, dc)).toMatchObject({
      tricksLearned,
      days: weeks * 7,
      text: expect.stringContaining(`(${tricks})`),
    });
    expect(outcomeAt(train, { purpose }, dc - 1).id).toBe("failure");
    expect(Boolean(refusal(train, { purpose, animalIntelligence: 1 }))).toBe(tricksLearned > 3);
  });

  test("only the upgrade can follow another purpose", () => {
    const mount = { hasPurpose: true, knownTricks: 3 };
    expect(refusal(train, { ...mount, purpose: "fighting" })).toMatch(/only one/);
    expect(refusal(train, { ...mount, purpose: "combat-riding-upgrade" })).toBeUndefined();
  });
});

test("rearing is DC 15 + Hit Dice, for three at most, with no retry", () => {
  expect(check(rear, { hitDice: 4, animals: 3 }, HANDLER)).toMatchObject({
    dc: { total: 19 },
    retry: { kind: "never" },
    blocked: undefined,
  });
  expect(refusal(rear, { animals: 4 })).toMatch(/three/);
});

test.each([teach, train, rear])("$id fails if interrupted, and is 5 harder for another kind of creature", (task) => {
  expect(refusal(task, { interrupted: true })).toMatch(/interrupted/);
  expect(dcOf(task, { notAnimal: true }) - dcOf(task)).toBe(5);
});

test.each([
  [{ druid: 2 }, 1],
  [{ druid: 3 }, 2],
  [{ druid: 17 }, 6],
  [{ druid: 20 }, 7],
  [{ ranger: 3 }, 0],
  [{ ranger: 5 }, 1],
  [{ ranger: 6 }, 2],
])("the companion of %j has %i bonus tricks", (classes, tricks) => {
  expect(effectOf("bonus-tricks", { classes })).toBe(tricks);
});

test("5 ranks help wild empathy", () => {
  expect([4, 5].map((ranks) => effectOf("wild-empathy", { ranks: { "handle-animal": ranks } }))).toEqual([0, 2]);
});
