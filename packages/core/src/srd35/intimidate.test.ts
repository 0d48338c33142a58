import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { opponentOf, outcomeByLead, whyBlocked } from "../testing/contests.ts";
import { bonusOf } from "../testing/helpers.ts";
import { coerce, demoralize, directCrowd, skill } from "./intimidate.ts";

test("Persuasive and Bluff help", () => {
  expect(skillBonus(skill, { feats: ["persuasive"], ranks: { bluff: 5 } }).total).toBe(4);
});

test.each([
  [14, 9],
  [11, 7],
  [6, 7],
])("a level 3 target with +4 against fear and Wisdom %i resists at +%i", (opponentWisdom, total) => {
  expect(opponentOf(coerce, { opponentBonus: 3, opponentFearModifier: 4, opponentWisdom })).toBe(total);
});

describe.each([coerce, demoralize, directCrowd])("$id", (task) => {
  test("counts 4 for each size of difference", () => {
    expect(bonusOf(task, { opponentSize: "small" }, { size: "large" })).toBe(8);
    expect(bonusOf(task, { opponentSize: "medium" }, { race: "halfling" })).toBe(-4);
  });

  test("counts no difference until the target's size is given", () => {
    expect(bonusOf(task, {}, { race: "halfling" })).toBe(0);
  });

  test("does nothing to the fearless", () => {
    expect(whyBlocked(task, { fearless: true })).toMatch(/immune to fear/);
  });
});

describe("coercing", () => {
  test.each([
    [1, "success"],
    [0, "failure"],
    [-4, "failure"],
    [-5, "misled"],
  ])("with a lead of %i ends in %s", (lead, id) => {
    expect(outcomeByLead(coerce, {}, lead).id).toBe(id);
  });

  test.each([
    ["helpful", "unfriendly"],
    ["indifferent", "unfriendly"],
    ["unfriendly", "hostile"],
    ["hostile", "hostile"],
  ])("leaves a %s target %s afterward", (attitude, later) => {
    expect(outcomeByLead(coerce, { attitude }, 1).laterAttitude).toBe(later);
  });

  test("is at −2 in street dress before nobles", () => {
    expect(bonusOf(coerce, { underdressed: true }, {})).toBe(-2);
  });
});

describe("demoralizing", () => {
  test("shakes the target for a round on a win", () => {
    expect(outcomeByLead(demoralize, {}, 0)).toMatchObject({ shakenRounds: 1, penalty: -2 });
    expect(outcomeByLead(demoralize, {}, -1)).toMatchObject({ shakenRounds: 0, penalty: 0 });
  });

  test("needs a target in melee that can see", () => {
    expect(whyBlocked(demoralize, { outOfReach: true })).toMatch(/melee/);
    expect(whyBlocked(demoralize, { unseen: true })).toMatch(/see/);
  });
});

test("directing a crowd is DC 20 and a free action", () => {
  expect(check(directCrowd)).toMatchObject({ dc: { total: 20 }, time: { text: "A free action" } });
});
