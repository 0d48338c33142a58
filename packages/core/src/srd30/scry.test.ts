import { expect, test } from "vitest";
import { check, rankRules } from "../index.ts";
import { bonusOf, outcomeAt } from "../testing/helpers.ts";
import { srd30 } from "./index.ts";
import { notice, skill, spy } from "./scry.ts";

test("scrying needs a magical means, and takes its DC from it", () => {
  expect(check(spy, { hasMeans: false }, { bonus: 9 }).blocked.reason).toMatch(/spell or a magic item/);
  expect([19, 20].map((total) => outcomeAt(spy, { dc: 20 }, total).id)).toEqual(["failure", "success"]);
});

test("someone who cannot buy ranks notices scrying on an Intelligence check", () => {
  const fighter = { classes: { fighter: 3 }, abilities: { int: 14 }, bonuses: [{ skill: "scry", value: 5 }] };
  const attempt = check(notice, { dc: 20 }, fighter);
  expect(attempt.blocked).toBeUndefined();
  expect(attempt.bonus.total).toBe(2);
  expect(attempt.odds().success).toBe(0.15);
});

test("ranks help both to scry and to notice", () => {
  const wizard = { classes: { wizard: 3 }, abilities: { int: 14 }, ranks: { scry: 6 } };
  expect([spy, notice].map((task) => bonusOf(task, {}, wizard))).toEqual([8, 8]);
});

test("untrained scrying is allowed, with a note", () => {
  const attempt = check(spy, {}, { classes: { rogue: 3 } });
  expect(attempt.blocked).toBeUndefined();
  expect(attempt.notes.join()).toMatch(/untrained/);
});

test("is exclusive to just the classes that can buy it, the adept included", () => {
  const buyers = Object.keys(srd30.rules.classTables).filter(
    (id) => rankRules(srd30, "scry", { classes: { [id]: 1 }, classSkills: [] }).cost,
  );
  expect(buyers.sort()).toEqual(["adept", "bard", "cleric", "druid", "sorcerer", "wizard"]);
  expect(skill.exclusiveTo).toEqual(buyers);
});
