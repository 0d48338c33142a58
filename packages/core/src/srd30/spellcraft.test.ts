import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import * as spellcraft from "./spellcraft.ts";

const tasks = { ...spellcraft };
const { decipher, drawDiagram, identifyAura, learn, prepareBorrowed, understandStrange } = spellcraft;
const THIRD = { spellLevel: 3 };

test.each([
  ["identifyWard", { ward: "glyph" }, 13, "free"],
  ["identifyCasting", THIRD, 18, "never"],
  ["learn", THIRD, 18, "never"],
  ["prepareBorrowed", THIRD, 18, "costly"],
  ["identifyAura", THIRD, 18, "free"],
  ["identifyWard", { ward: "symbol" }, 19, "free"],
  ["identifyEffect", THIRD, 23, "never"],
  ["identifyMaterial", THIRD, 23, "never"],
  ["decipher", THIRD, 23, "costly"],
  ["drawDiagram", {}, 20, "never"],
  ["understandStrange", {}, 30, "never"],
])("%s with %j is DC %i, and its retry is %s", (verb, inputs, dc, retry) => {
  const task = tasks[verb];
  expect([dc - 1, dc].map((total) => outcomeAt(task, inputs, total).id)).toEqual(["failure", "success"]);
  expect(check(task, inputs).retry.kind).toBe(retry);
});

test("an aura that is no spell's adds half the caster level, rounded down", () => {
  const dcAt = (casterLevel) => dcOf(identifyAura, { fromSpell: false, casterLevel, spellLevel: 9 });
  expect([1, 9, 10].map(dcAt)).toEqual([15, 19, 20]);
});

test.each(["identifyCasting", "identifyEffect", "identifyAura"])("%s needs something to perceive", (verb) => {
  expect(check(tasks[verb], { perceived: false }, { bonus: 5 }).blocked).toBeDefined();
});

test("only a wizard learns a spell, or prepares one from a borrowed book", () => {
  for (const task of [learn, prepareBorrowed]) {
    expect(check(task, {}, { bonus: 5, classes: { sorcerer: 5 } }).blocked.reason).toMatch(/wizard/);
    expect(check(task, {}, { bonus: 5, classes: { fighter: 4, wizard: 1 } }).blocked).toBeUndefined();
  }
});

test("5 ranks in Use Magic Device help only with a scroll", () => {
  const withRanks = (ranks, scroll) => bonusOf(decipher, { scroll }, { ranks: { "use-magic-device": ranks } });
  expect([withRanks(5, true), withRanks(4.5, true), withRanks(5, false)]).toEqual([2, 0, 0]);
});

test("the DM rolls for a diagram, which takes 10 minutes", () => {
  expect(check(drawDiagram)).toMatchObject({ secret: true, time: { rounds: 100 } });
});

test("a strange effect is never below DC 30", () => {
  expect(dcOf(understandStrange, { dc: 35 })).toBe(35);
  expect(() => check(understandStrange, { dc: 29 })).toThrow(/dc/);
});

test("it needs training, and Knowledge gives no synergy", () => {
  expect(check(decipher, {}, { ranks: { spellcraft: 0.5 } }).blocked).toBeDefined();
  expect(skillBonus(spellcraft.skill, { ranks: { spellcraft: 1, "knowledge:arcana": 5 } }).total).toBe(1);
});
