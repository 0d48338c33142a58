import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf } from "../testing/helpers.ts";
import * as spellcraft from "./spellcraft.ts";

const tasks = { ...spellcraft };
const { decipher, identifyCasting, learn, prepareBorrowed, skill } = spellcraft;
const WIZARD = { bonus: 10, classes: { wizard: 5 } };

test.each([
  ["identifyWard", { ward: "glyph" }, 13, 0, "free"],
  ["identifyCasting", { spellLevel: 0 }, 15, 0, "never"],
  ["learn", { spellLevel: 2 }, 17, 4800, "never"],
  ["prepareBorrowed", { spellLevel: 2 }, 17, 0, "costly"],
  ["identifyAura", { spellLevel: 2 }, 17, 0, "free"],
  ["identifyAura", { fromSpell: false, casterLevel: 7 }, 18, 0, "free"],
  ["identifyWard", { ward: "symbol" }, 19, 0, "free"],
  ["identifyEffect", { spellLevel: 2 }, 22, 0, "never"],
  ["identifyMaterial", { spellLevel: 2 }, 22, 0, "never"],
  ["decipher", { spellLevel: 2 }, 22, 1, "costly"],
  ["identifyAfterSave", { spellLevel: 9 }, 34, 0, "never"],
  ["identifyPotion", {}, 25, 10, "never"],
  ["drawDiagram", {}, 20, 100, "never"],
  ["understandStrange", {}, 30, undefined, "never"],
  ["castFireUnderwater", { spellLevel: 3 }, 23, 0, "costly"],
])("%s with %j is DC %i, takes %s rounds, and its retry is %s", (verb, inputs, dc, rounds, retry) => {
  const attempt = check(tasks[verb], inputs, WIZARD);
  expect([attempt.dc.total, attempt.time.rounds, attempt.retry.kind]).toEqual([dc, rounds, retry]);
  expect(attempt.secret).toBe(verb === "drawDiagram");
  expect(attempt.blocked).toBeUndefined();
});

describe("a specialist wizard", () => {
  test("has +2 in the specialty school and −5 in a prohibited one", () => {
    const bonuses = ["other", "specialty", "prohibited"].map((school) => bonusOf(identifyCasting, { school }, WIZARD));
    expect(bonuses).toEqual([10, 12, 5]);
    expect(bonusOf(learn, { school: "specialty" }, WIZARD)).toBe(12);
  });

  test("can read a prohibited spell, but not learn or prepare it", () => {
    const blocked = (task) => Boolean(check(task, { school: "prohibited" }, WIZARD).blocked);
    expect([decipher, learn, prepareBorrowed].map(blocked)).toEqual([false, true, true]);
  });

  test("is assumed where no class is given, and no other class specializes", () => {
    const unknown = check(identifyCasting, { school: "specialty" }, { bonus: 10 });
    const cleric = check(identifyCasting, { school: "specialty" }, { bonus: 10, classes: { cleric: 5 } });
    expect([unknown.bonus.total, cleric.bonus.total]).toEqual([12, 10]);
    expect(unknown.notes.join()).toMatch(/assumes a specialist/);
    expect(cleric.notes.join()).toMatch(/Only a wizard/);
  });
});

test("Magical Aptitude and Knowledge (arcana) always help, and Use Magic Device with scrolls", () => {
  const actor = { feats: ["magical-aptitude"], ranks: { spellcraft: 1, "knowledge:arcana": 5, "use-magic-device": 5 } };
  expect(skillBonus(skill, actor).total).toBe(5);
  expect(bonusOf(decipher, { scroll: true }, actor)).toBe(7);
  expect(skillBonus(skill, { ranks: { "knowledge:arcana": 4, "knowledge:religion": 5 } }).total).toBe(0);
});
