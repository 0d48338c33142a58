import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { defensive, distracted, gainFocus, grappling, hideDisplay, skill } from "./concentration.ts";

const ACTIONS = ["spell", "spell-like-ability", "power", "psi-like-ability", "skill"];

test("acting defensively is DC 15, plus the level of anything but a skill", () => {
  expect(ACTIONS.map((action) => dcOf(defensive, { action, spellLevel: 4 }))).toEqual([19, 19, 19, 19, 15]);
  expect(outcomeAt(defensive, { spellLevel: 4 }, 19)).toMatchObject({ disrupted: false, lost: false });
  expect(outcomeAt(defensive, { spellLevel: 4 }, 18)).toMatchObject({ disrupted: true, lost: true });
});

test.each([
  ["combat-casting", [4, 4, 0, 0, 0]],
  ["combat-manifestation", [0, 0, 4, 4, 0]],
])("%s helps its own kind of magic, on the defensive or in a grapple", (feat, bonuses) => {
  const byAction = (task) => ACTIONS.map((action) => bonusOf(task, { action }, { feats: [feat] }));
  expect(byAction(defensive)).toEqual(bonuses);
  expect(byAction(grappling)).toEqual(bonuses);
  expect(byAction(distracted)).toEqual([0, 0, 0, 0, 0]);
});

describe("a distraction", () => {
  test.each([
    ["damage", 19],
    ["continuous-damage", 14],
    ["nondamaging-spell", 17],
    ["vigorous-motion", 10],
    ["violent-motion", 15],
    ["earthquake", 20],
    ["entangled", 15],
    ["rain", 5],
    ["hail", 10],
    ["magical-weather", 17],
  ])("%s is DC %i, plus a spell's level, given 9 damage or a DC 17 save", (distraction, dc) => {
    const inputs = { distraction, damage: 9, saveDc: 17, spellLevel: 2 };
    expect(dcOf(distracted, { ...inputs, action: "skill" })).toBe(dc);
    expect(dcOf(distracted, inputs)).toBe(dc + 2);
  });

  test.each([
    [{ action: "spell" }, /Loses the spell/, true],
    [{ action: "power" }, /power points/, true],
    [{ action: "spell", stage: "maintaining" }, /spell ends/, true],
    [{ action: "power", stage: "directing" }, /stays active/, false],
    [{ action: "spell-like-ability", stage: "directing" }, /that use/, true],
    [{ action: "skill" }, /skill use fails/, false],
  ])("that spoils %j costs what the entry says", (inputs, text, lost) => {
    expect(outcomeAt(distracted, inputs, 1)).toMatchObject({
      text: expect.stringMatching(text),
      disrupted: true,
      lost,
    });
  });
});

test("a grapple is DC 20 + level, and limits spells but not powers", () => {
  expect(dcOf(grappling, { spellLevel: 3 })).toBe(23);
  expect(check(grappling).blocked).toBeUndefined();
  for (const limit of [{ somatic: true }, { componentsInHand: false }, { longCasting: true }]) {
    expect(check(grappling, limit).blocked).toBeDefined();
    expect(check(grappling, { ...limit, action: "power" }).blocked).toBeUndefined();
  }
});

describe("psionic focus", () => {
  test("takes a full round, a power point and a 20", () => {
    expect([19, 20].map((total) => outcomeAt(gainFocus, {}, total).id)).toEqual(["failure", "success"]);
    expect(check(gainFocus).time.text).toMatch(/full-round/);
    expect(check(gainFocus, { hasPowerPoints: false }).blocked).toBeDefined();
  });

  test.each([
    ["defensive", 16],
    ["distracted", 16],
    ["grappling", 21],
    ["hide-display", 16],
    ["check", 15],
  ])("makes the die 15 when expended on %s, at DC %i", (verb, dc) => {
    const task = skill.tasks.find(({ id }) => id === `concentration.${verb}`);
    const chance = (bonus) => check(task, { expendFocus: true }, { bonus }).odds().success;
    expect([dc - 16, dc - 15].map(chance)).toEqual([0, 1]);
  });
});

test("hiding a display adds the power's level once", () => {
  expect(dcOf(hideDisplay, { powerLevel: 5 })).toBe(20);
});
