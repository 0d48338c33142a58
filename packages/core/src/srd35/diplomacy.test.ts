import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { whyBlocked } from "../testing/contests.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { directCrowd, influence, negotiate, skill, wildEmpathy } from "./diplomacy.ts";

test("a half-elf, Negotiator and three synergies stack", () => {
  const ranks = { bluff: 5, "sense-motive": 5, "knowledge:nobility-and-royalty": 5 };
  expect(skillBonus(skill, { race: "half-elf", feats: ["negotiator"], ranks }).total).toBe(10);
});

describe("changing an attitude", () => {
  test.each([
    ["hostile", 20, "hostile", "unfriendly"],
    ["hostile", 25, "unfriendly", "indifferent"],
    ["hostile", 35, "indifferent", "friendly"],
    ["hostile", 50, "friendly", "helpful"],
    ["unfriendly", 5, "hostile", "unfriendly"],
    ["unfriendly", 15, "unfriendly", "indifferent"],
    ["unfriendly", 25, "indifferent", "friendly"],
    ["unfriendly", 40, "friendly", "helpful"],
    ["indifferent", 1, "unfriendly", "indifferent"],
    ["indifferent", 15, "indifferent", "friendly"],
    ["indifferent", 30, "friendly", "helpful"],
    ["friendly", 1, "indifferent", "friendly"],
    ["friendly", 20, "friendly", "helpful"],
    ["helpful", 1, "friendly", "helpful"],
  ])("from %s, %i is the step from %s to %s", (attitude, total, below, reached) => {
    expect(outcomeAt(influence, { attitude }, total - 1).attitude).toBe(below);
    expect(outcomeAt(influence, { attitude }, total).attitude).toBe(reached);
  });

  test("worsens it by one step at most", () => {
    expect(outcomeAt(influence, { attitude: "friendly" }, -50)).toMatchObject({ attitude: "indifferent", shift: -1 });
  });

  test("a harder situation moves every column", () => {
    const at = (total) => outcomeAt(influence, { situationalModifier: 5 }, total).attitude;
    expect([5, 6, 34, 35].map(at)).toEqual(["unfriendly", "indifferent", "friendly", "helpful"]);
  });

  test("rushing is −10, and takes a round in place of a minute", () => {
    expect(check(influence, { rushed: true })).toMatchObject({ bonus: { total: -10 }, time: { rounds: 1 } });
    expect(check(influence).time.rounds).toBe(10);
  });

  test("the reference shows the same table", () => {
    expect(skill.references[0].rows[2]).toEqual(["Indifferent", "—", "Under 1", "1", "15", "30"]);
  });
});

test("street dress costs 2 before nobles", () => {
  expect([influence, negotiate].map((task) => bonusOf(task, { underdressed: true }, {}))).toEqual([-2, -2]);
});

describe("directing a crowd", () => {
  test("is DC 15 and a full-round action, for someone seen or heard", () => {
    expect(check(directCrowd)).toMatchObject({ dc: { total: 15 }, time: { text: "A full-round action" } });
    expect(whyBlocked(directCrowd, { opponentUnaware: true })).toMatch(/see or hear/);
  });

  test.each([
    [15, 14, "success"],
    [16, 17, "outdone"],
    [10, 15, "outdone"],
    [14, 13, "failure"],
    [13, 14, "failure"],
  ])("with %i against a rival's %i ends in %s", (die, opponentDie, id) => {
    const result = check(directCrowd, { contested: true }).resolve({ die, opponentDie });
    expect(result).toMatchObject({ success: id === "success", outcome: { id } });
  });
});

describe("wild empathy", () => {
  const DRUID = { classes: { druid: 4, ranger: 2 }, abilities: { cha: 14 }, ranks: { diplomacy: 7, bluff: 5 } };

  test("adds Charisma and the higher class level, and nothing from Diplomacy", () => {
    expect(bonusOf(wildEmpathy, {}, DRUID)).toBe(6);
  });

  test("is −4 for a magical beast, +4 for a companion, and +2 for Handle Animal", () => {
    expect(bonusOf(wildEmpathy, { creature: "magical-beast" }, DRUID)).toBe(2);
    expect(bonusOf(wildEmpathy, { companion: true }, DRUID)).toBe(10);
    expect(bonusOf(wildEmpathy, {}, { ...DRUID, ranks: { "handle-animal": 5 } })).toBe(8);
  });

  test("uses the table of attitudes", () => {
    expect(check(wildEmpathy, { attitude: "unfriendly" }, DRUID).resolve({ die: 19 }).outcome.attitude).toBe(
      "friendly",
    );
  });

  test("is for a druid or ranger within 30 ft", () => {
    expect(whyBlocked(wildEmpathy, {}, { classes: { bard: 3 } })).toMatch(/druids and rangers/);
    expect(whyBlocked(wildEmpathy, { distanceFeet: 31 }, DRUID)).toMatch(/30 ft/);
  });
});

test.each([
  ["indifferent", "helpful", 30],
  ["hostile", "friendly", 35],
  ["hostile", "unfriendly", 20],
  // Already met, so the attitude need only be kept.
  ["friendly", "indifferent", 1],
  ["unfriendly", "unfriendly", 5],
])("from %s, the goal %s is DC %i, and each result still ends where the table says", (attitude, goal, dc) => {
  const [aimed, plain] = [{ attitude, goal }, { attitude }].map((inputs) => check(influence, inputs, { bonus: 15 }));
  const endings = (attempt) => [1, 5, 10, 15, 20].map((die) => attempt.resolve({ die }).outcome.id);
  expect(aimed.dc.total).toBe(dc);
  expect(endings(aimed)).toEqual(endings(plain));
});
