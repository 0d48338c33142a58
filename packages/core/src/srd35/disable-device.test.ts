import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { dcOf, outcomeAt } from "../testing/helpers.ts";
import { disable, magicTrap, skill } from "./disable-device.ts";

const ROGUE = { classes: { rogue: 1 } };

test("Nimble Fingers adds 2", () => {
  expect(
    skillBonus(skill, { ranks: { "disable-device": 3 }, abilities: { int: 14 }, feats: ["nimble-fingers"] }).total,
  ).toBe(7);
});

describe("bypassing", () => {
  test("takes a rogue who beats a trap's DC by 10", () => {
    expect(outcomeAt(disable, {}, 29, ROGUE).canBypass).toBe(false);
    expect(outcomeAt(disable, {}, 30, ROGUE)).toMatchObject({ canBypass: true, disabled: true });
    expect(outcomeAt(disable, {}, 30, { classes: { expert: 5 } }).canBypass).toBe(false);
    expect(outcomeAt(disable, { goal: "sabotage" }, 30, ROGUE).canBypass).toBe(false);
  });

  test("is allowed, with a note, where no class is given", () => {
    expect(outcomeAt(disable, {}, 30).canBypass).toBe(true);
    expect(check(disable, {}, { bonus: 5 }).notes.join()).toMatch(/No class was given/);
  });
});

describe("a magic trap", () => {
  test("is DC 25 + spell level", () => {
    expect(dcOf(magicTrap, { spellLevel: 3 })).toBe(28);
    expect(dcOf(magicTrap, { spellLevel: 3, leaveNoTrace: true })).toBe(33);
  });

  test.each([
    [23, "sprung"],
    [24, "failure"],
    [28, "success"],
    [38, "bypass"],
  ])("of DC 28, on %i, gives %s", (total, id) => {
    expect(outcomeAt(magicTrap, { spellLevel: 3 }, total, ROGUE).id).toBe(id);
  });

  test("is for rogues, and never a spike spell", () => {
    expect(check(magicTrap, {}, { bonus: 9, classes: { expert: 9 } }).blocked.reason).toMatch(/rogue/);
    expect(check(magicTrap, { spikeSpell: true }, { bonus: 9, ...ROGUE }).blocked.reason).toMatch(/Spike/);
  });
});

test("with no goal, a bad failure follows the table's example for the device", () => {
  const ids = ["simple", "tricky", "difficult", "wicked"].map((device) => outcomeAt(disable, { device }, 5).id);
  expect(ids).toEqual(["fooled", "fooled", "sprung", "sprung"]);
  expect(outcomeAt(disable, { device: "simple", goal: "trap" }, 5).id).toBe("sprung");
});
