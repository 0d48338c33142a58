import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { find, magicTrap, skill, tracks, trap } from "./search.ts";

const fighter = (race) => ({ race, classes: { fighter: 3 } });
const allowed = (task, inputs, actor) => check(task, inputs, actor).blocked === undefined;

test.each([
  ["item-in-junk", 10],
  ["secret-door", 20],
  ["well-hidden-door", 30],
])("anyone finds %s at DC %i", (target, dc) => {
  expect(dcOf(find, { target })).toBe(dc);
  expect(allowed(find, { target }, fighter("human"))).toBe(true);
});

test("a magic trap is DC 25 + spell level, and a snare 23", () => {
  expect(dcOf(magicTrap, { spellLevel: 0 })).toBe(25);
  expect(dcOf(magicTrap, { spellLevel: 6 })).toBe(31);
  expect(dcOf(magicTrap, { spellLevel: 6, snare: true })).toBe(23);
});

describe("who can find a trap", () => {
  test("anyone up to DC 20, and a rogue above it", () => {
    expect(allowed(trap, { dc: 20 }, fighter("human"))).toBe(true);
    expect(allowed(trap, { dc: 21 }, fighter("human"))).toBe(false);
    expect(allowed(trap, { dc: 20, situationalModifier: 1 }, fighter("human"))).toBe(true);
    expect(allowed(trap, { dc: 21, situationalModifier: -1 }, fighter("human"))).toBe(false);
    expect(allowed(trap, { dc: 21 }, { classes: { fighter: 3, rogue: 1 } })).toBe(true);
    expect(allowed(magicTrap, { snare: true }, fighter("human"))).toBe(false);
  });

  test.each([
    [trap, { dc: 25 }],
    [magicTrap, {}],
  ])("a dwarf, in stonework alone (%#)", (task, inputs) => {
    expect(allowed(task, { ...inputs, stonework: true }, fighter("dwarf"))).toBe(true);
    expect(allowed(task, inputs, fighter("dwarf"))).toBe(false);
    expect(allowed(task, { ...inputs, stonework: true }, fighter("gnome"))).toBe(false);
  });

  test("an omitted class or race is assumed, and noted", () => {
    expect(check(trap, { dc: 25 }, {})).toMatchObject({
      blocked: undefined,
      notes: [expect.stringMatching(/No class/)],
    });
    expect(check(trap, { dc: 25, stonework: true }, fighter())).toMatchObject({
      blocked: undefined,
      notes: [expect.stringMatching(/No race/)],
    });
  });
});

test("bonuses", () => {
  expect(["elf", "half-elf", "dwarf"].map((race) => skillBonus(skill, { race }).total)).toEqual([2, 1, 0]);
  expect(bonusOf(find, { stonework: true }, { race: "dwarf", bonus: 3 })).toBe(5);
  expect(bonusOf(find, { stonework: true }, { race: "human", bonus: 3 })).toBe(3);
  expect(bonusOf(magicTrap, { abjurations: true }, { bonus: 3 })).toBe(7);
});

test("it reaches 10 ft, and takes a round for each square", () => {
  expect([10, 11].map((distanceFeet) => allowed(find, { distanceFeet }, {}))).toEqual([true, false]);
  expect(check(find, { squares: 4 }).time.rounds).toBe(4);
  expect(check(find, { squares: 4 }).take(20).time.text).toBe("8 minutes");
});

test("tracks can be followed only up to DC 10", () => {
  expect(outcomeAt(tracks, { dc: 10 }, 10).canFollow).toBe(true);
  expect(outcomeAt(tracks, { dc: 10 }, 9).canFollow).toBe(false);
  expect(outcomeAt(tracks, { dc: 11 }, 30)).toMatchObject({ id: "success", canFollow: false });
});
