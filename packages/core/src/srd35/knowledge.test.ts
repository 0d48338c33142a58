import { describe, expect, test } from "vitest";
import { check, skillEffects } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { answer, identifyMonster, skill, spotWeakCeiling } from "./knowledge.ts";

const PRIEST = { ranks: { "knowledge:religion": 5, "knowledge:arcana": 2, "knowledge:dragons": 1 } };

describe("identifying a monster", () => {
  test("is DC 10 + Hit Dice, with one more fact for each 5 over", () => {
    const facts = (total) => outcomeAt(identifyMonster, { hitDice: 6 }, total).facts;
    expect([15, 16, 20, 21, 26].map(facts)).toEqual([0, 1, 1, 2, 3]);
    expect(dcOf(identifyMonster, { hitDice: 0.5 })).toBe(10);
  });

  test.each([
    ["arcana", "construct dragon magical-beast"],
    ["dungeoneering", "aberration ooze"],
    ["local", "humanoid"],
    ["nature", "animal fey giant monstrous-humanoid plant vermin"],
    ["religion", "undead"],
    ["the-planes", "elemental outsider"],
    ["psionics", "psionic"],
  ])("with %s covers %s", (specialty, types) => {
    const covered = identifyMonster.inputs.creatureType.rows
      .map(({ id }) => id)
      .filter((creatureType) => !check(identifyMonster, { specialty, creatureType }, { bonus: 5 }).blocked);
    expect(covered).toEqual(["any", ...types.split(" ")]);
  });

  test("uses the creature's own field, refuses another, and trusts a field of the DM's making", () => {
    const sage = { ranks: { "knowledge:arcana": 8, "knowledge:religion": 5 } };
    expect(bonusOf(identifyMonster, { creatureType: "undead" }, sage)).toBe(5);
    expect(check(identifyMonster, { creatureType: "ooze" }, PRIEST).blocked.reason).toMatch(/common knowledge/);
    expect(check(identifyMonster, { creatureType: "dragon", specialty: "religion" }, PRIEST).blocked.reason).toMatch(
      /Knowledge \(arcana\)/,
    );
    const custom = check(identifyMonster, { creatureType: "dragon", specialty: "dragons" }, PRIEST);
    expect(custom.blocked).toBeUndefined();
    expect(custom.notes.join()).toMatch(/serves as Knowledge \(arcana\)/);
  });
});

test("untrained, it is a bare Intelligence check of DC 10 or lower", () => {
  const druid = { abilities: { int: 12 }, classes: { druid: 1 }, ranks: { survival: 5 } };
  const plain = skill.tasks.find(({ id }) => id === "knowledge.check");
  expect(bonusOf(answer, { specialty: "nature", difficulty: "easy" }, druid)).toBe(1);
  expect([10, 11].map((dc) => Boolean(check(plain, { dc }, druid).blocked))).toEqual([false, true]);
  expect(check(identifyMonster, { hitDice: 1 }, druid).blocked.reason).toMatch(/common knowledge/);
});

test("Survival and nature sense help with nature only, and Autohypnosis with psionics", () => {
  const actor = {
    classes: { druid: 2 },
    ranks: { "knowledge:nature": 1, "knowledge:psionics": 1, "knowledge:local": 1, survival: 5, autohypnosis: 5 },
  };
  expect(["nature", "psionics", "local"].map((specialty) => bonusOf(answer, { specialty }, actor))).toEqual([5, 3, 1]);
});

test("5 ranks in history help bardic knowledge, and in religion turning", () => {
  const values = (ranks) => skillEffects(skill, { ranks }).map(({ id, value }) => `${id} ${value}`);
  expect(values({ "knowledge:history": 5, "knowledge:religion": 4 })).toEqual(["bardic-knowledge 2", "turn-undead 0"]);
  expect(values(PRIEST.ranks)).toEqual(["bardic-knowledge 0", "turn-undead 2"]);
});

test("a weakened ceiling is DC 20, for an engineer", () => {
  const engineer = check(spotWeakCeiling, {}, { race: "dwarf", ranks: { "knowledge:engineering": 4 } });
  expect(engineer.odds().success).toBe(0.25);
  expect(engineer.notes.join()).toMatch(/within 10 ft/);
  expect(check(spotWeakCeiling, { specialty: "religion" }, PRIEST).blocked.reason).toMatch(
    /architecture and engineering/,
  );
});

test("an answer takes no action, and has no retry", () => {
  expect(check(answer, {}, PRIEST)).toMatchObject({ time: { rounds: 0 }, retry: { kind: "never" } });
});
