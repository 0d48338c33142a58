import { knownLands } from "@skillwright/core/known-lands";
import { srd30 } from "@skillwright/core/srd30";
import { describe, expect, test } from "vitest";
import { calculator, said } from "../../testing/views.ts";
import { calculator as balance } from "../calculator/balance.ts";
import { OPPONENT_ENTRY } from "../people/opponents.ts";

describe("the entries", () => {
  test("lie in layers: the reader's over the page's, and the page's over the example's", () => {
    expect(calculator("open-lock").view.actor).toEqual({ bonus: 5 });
    const lock = calculator("open-lock", { page: { lock: "good", bonus: 12 } });
    // A good lock is DC 30, and an average one 25.
    expect(said(lock.view)).toMatch(/^15% chance/);
    expect(said(lock.enter({ lock: "average" }).view)).toMatch(/^40% chance/);
  });

  test("are left as they were by working out a view", () => {
    const lock = calculator("open-lock", { page: { bonus: 12 } }).enter({ lock: "no such lock", die: "13" });
    const before = structuredClone(lock.view.context.reader);
    expect(lock.view.context.reader).toEqual(before);
  });

  test("put the author's mistake in the attribute's name, and the reader's in words for them", () => {
    const ofPage = calculator("jump", { page: { distanceFeet: "far" } }).view;
    expect(ofPage.errors.get("distanceFeet")).toContain("distance-feet");
    expect(ofPage.attempt).toBeUndefined();
    expect(calculator("jump").enter({ distanceFeet: "far" }).view.errors.get("distanceFeet")).toMatch(/^Use /);
  });
});

describe("an opening example", () => {
  test("of Known Lands' Balance is a case that the campaign changes, until the page gives its own", () => {
    const dcOf = (options) => calculator("balance", { ...options, handMade: balance }).view.attempt.dc.total;
    // To a Small creature, 6 in is as 12 in.
    expect([dcOf({}), dcOf({ ruleset: knownLands })]).toEqual([15, 10]);
    expect(dcOf({ ruleset: knownLands, page: { widthInches: 6 } })).toBe(15);
  });

  test("of Escape Artist names the +10 where the binder is a DC", () => {
    const saidOf = (skillId) => said(calculator(skillId, { ruleset: knownLands, page: { bonus: 5 } }).view);
    expect(saidOf("escape-artist")).toContain("DC 20 for the binder's Use Rope (Binding is easier than escaping: +10)");
    expect(saidOf("bluff")).not.toContain("(");
  });

  test("of Escape Artist names the binder's +10", () => {
    expect(said(calculator("escape-artist").view)).toContain("+10 (Binding is easier than escaping: +10)");
  });
});

describe("the task", () => {
  test("that the page names must exist", () => {
    expect(() => calculator("climb", { page: { task: "fly" } }).view).toThrow(/fly/);
  });

  test("that the reader picked gives way to the nearest, where the ruleset lacks it", () => {
    const { task, notices } = calculator("swim", { ruleset: srd30 }).enter({ task: "fly" }).view;
    expect(task.id).toBe("swim.swim");
    expect(notices).toEqual([expect.stringContaining('has no "Fly" task')]);
  });
});

describe("who acts", () => {
  const party = [{ id: "w", actor: { name: "Wren", totals: { climb: 4 } }, inputs: { climb: { climbersKit: true } } }];

  test("is the member whom the page names, with their kit and what the tag switches on", () => {
    const { attempt } = calculator("climb", { party, page: { member: "Wren", affectedBy: "shaken" } }).view;
    expect(attempt.bonus.total).toBe(4 + 2 - 2);
  });

  test("is the reader's own character, where the page names no one", () => {
    const climb = calculator("climb", { party });
    climb.stores.ownMember.choose("w");
    expect(climb.view.actor.name).toBe("Wren");
  });

  test("is an error where the party lacks them, and the page gives no one else", () => {
    expect(calculator("climb", { party, page: { member: "Tor" } }).view.errors.get("member")).toContain('"Tor"');
  });
});

describe("a stored opponent", () => {
  const captain = { name: "Hesk", classes: { fighter: 6 }, abilities: { wis: 12 }, reflexSave: 6, totals: { spot: 5 } };
  const against = (skillId, options, opponent = captain) =>
    calculator(skillId, { ...options, opponents: [opponent] }).enter({ [OPPONENT_ENTRY]: "Hesk" }).view.attempt;

  test("resists Intimidate with their level and Wisdom", () => {
    expect(against("intimidate").opponent.total).toBe(6 + 1);
  });

  test("gives Known Lands' Tumble their Reflex Save Score", () => {
    expect(against("tumble", { ruleset: knownLands, page: { task: "past" } }).dc.total).toBe(12 + 6);
  });

  test("speaks over the page's figure, with their chips and own bonuses", () => {
    const ownBonuses = [{ label: "In daylight", skills: ["spot"], value: 3, isOn: true }];
    const shaken = { id: "Hesk", actor: { ...captain, affectedBy: ["shaken"] }, ownBonuses };
    expect(against("hide", { page: { opponentBonus: 20 } }, shaken).opponent.total).toBe(5 + 3 - 2);
  });
});
