import { expect, test } from "vitest";
import { check } from "../index.ts";
import { sampleSkill } from "../testing/sample-skill.ts";

const switches = { playersRoll: "House rule" };
const { contest, fixed } = sampleSkill({ switches });

test("a player rolls against 10 + the NPC's bonus, and meeting it wins", () => {
  const attempt = check(contest, { opponentBonus: 5 }, { bonus: 2 });
  expect(attempt).toMatchObject({ roller: "actor", bonus: { total: 2 }, dc: { total: 15 }, opponent: undefined });
  expect(attempt.dc.lines[0]).toMatchObject({ value: 10, cite: "House rule" });
  expect([12, 13].map((die) => attempt.resolve({ die }).success)).toEqual([false, true]);
});

test("against an NPC actor the player rolls, and success is still the actor's", () => {
  const attempt = check(contest, { opponentBonus: 3 }, { bonus: 5, npc: true });
  expect(attempt).toMatchObject({ roller: "opponent", bonus: { total: 3 }, dc: { total: 15 } });
  expect(attempt.resolve({ die: 11 })).toMatchObject({ total: 14, success: true });
  expect(attempt.resolve({ die: 12 })).toMatchObject({ total: 15, success: false });
  expect(attempt.odds().success).toBe(0.55);
});

test.each([true, false])("two of a kind both roll (NPCs: %s)", (npc) => {
  const attempt = check(contest, { opponentBonus: 3, opponentNpc: npc }, { npc });
  expect([attempt.roller, attempt.dc, attempt.opponent.total]).toEqual(["actor", undefined, 3]);
});

test.each([true, false])("the two free modifiers keep their meaning for the actor (NPC: %s)", (npc) => {
  const chance = (inputs) => check(contest, inputs, { npc }).odds().success;
  expect(chance({ situationalModifier: 2 })).toBeCloseTo(chance({}) - 0.1);
  expect(chance({ checkModifier: 2 })).toBeCloseTo(chance({}) + 0.1);
});

test("an NPC still rolls against a plain DC", () => {
  expect(check(fixed, {}, { npc: true })).toMatchObject({ roller: "actor", dc: { total: 15 } });
});

test("with both a DC and an opponent, an NPC's result is 10 + its bonus for the DC too", () => {
  const both = sampleSkill({ switches, opposed: { dc: [20] } }).contest;
  expect(check(both, { opponentBonus: 3 })).toMatchObject({ dc: { total: 20 }, otherDc: { total: 13 } });
  expect([9, 10].map((bonus) => check(both, {}, { bonus, npc: true }).odds().success)).toEqual([0, 1]);
});
