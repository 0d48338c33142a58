import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { find, frisk, magicTrap, skill, tracks, trap } from "./search.ts";

test("an elf with Investigator has +4", () => {
  expect(skillBonus(skill, { race: "elf", feats: ["investigator"] }).total).toBe(4);
});

test("architecture helps with doors and compartments alone", () => {
  const builder = (ranks) => ({ ranks: { "knowledge:architecture-and-engineering": ranks } });
  const targets = ["secret-door", "well-hidden-door", "compartment", "item-in-junk"];
  expect(targets.map((target) => bonusOf(find, { target }, builder(5)))).toEqual([2, 2, 2, 0]);
  expect(bonusOf(find, {}, builder(4))).toBe(0);
  expect(bonusOf(trap, {}, builder(5))).toBe(0);
});

test("only a compartment takes the DM's DC", () => {
  expect(dcOf(find, { target: "compartment", dc: 17 })).toBe(17);
  expect(dcOf(find, { target: "well-hidden-door", dc: 17 })).toBe(30);
});

test.each([
  [trap, { dc: 21 }],
  [magicTrap, {}],
])("find traps lets a cleric search as a rogue (%#)", (task, inputs) => {
  const cleric = { race: "human", classes: { cleric: 3 } };
  expect(check(task, inputs, cleric).blocked).toBeDefined();
  expect(check(task, { ...inputs, findTraps: true }, cleric).blocked).toBeUndefined();
});

describe("a check in passing", () => {
  test.each([
    ["elf", { distanceFeet: 5 }, true],
    ["elf", { distanceFeet: 6 }, false],
    ["elf", { target: "compartment" }, false],
    ["half-elf", {}, false],
    ["dwarf", { stonework: true, distanceFeet: 10 }, true],
    ["dwarf", { stonework: true, distanceFeet: 11 }, false],
    ["dwarf", {}, false],
  ])("for %s with %o: %s", (race, inputs, allowed) => {
    expect(!check(find, { passing: true, ...inputs }, { race }).blocked).toBe(allowed);
  });

  test("finds a trap for a dwarf, and not for an elf", () => {
    const inputs = { passing: true, stonework: true };
    expect(["dwarf", "elf"].map((race) => !check(trap, inputs, { race }).blocked)).toEqual([true, false]);
  });

  test("takes no action, and rules out taking 20", () => {
    const attempt = check(find, { passing: true }, { race: "elf" });
    expect(attempt.time.rounds).toBe(0);
    expect(attempt.take(20).blocked).toBeDefined();
  });
});

test("a footprint is never a trail", () => {
  expect(outcomeAt(tracks, { dc: 5 }, 5)).toMatchObject({ id: "success", canFollow: false });
});

test("a frisker has +4 against the object's own bonuses", () => {
  const attempt = check(frisk, { opponentBonus: 3, object: "dagger", baggyClothes: true }, { bonus: 1 });
  expect([attempt.bonus.total, attempt.opponent.total]).toEqual([5, 7]);
});

test("poor sight hinders, and a powerful storm forbids", () => {
  expect(bonusOf(find, { eyesight: "blinded" }, {})).toBe(-4);
  expect(bonusOf(find, { eyesight: "dazzled", weather: "storm" }, {})).toBe(-9);
  expect(check(find, { weather: "hurricane" }).blocked).toBeDefined();
});
