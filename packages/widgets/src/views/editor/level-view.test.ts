import { illegalRanks, seededDice } from "@skillwright/core";
import { knownLands } from "@skillwright/core/known-lands";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import { describe, expect, test } from "vitest";
import { levelling } from "../../testing/editor.ts";
import { REVIEW_PANEL } from "./level-view.ts";

const WREN = {
  name: "Wren",
  race: "dwarf",
  classes: { rogue: 3 },
  abilities: { str: 10, dex: 15, int: 13 },
  ranks: { hide: 6, tumble: 4 },
};
const wren = (fields) => levelling({ ...WREN, ...fields });
const saved = ({ view }) => view.grid.after;
const changesOf = (editor) => editor.open(REVIEW_PANEL).view.changes;
const inWords = (changes) =>
  changes.map(({ label, from, to, why }) => [label, from, to, why].filter(Boolean).join(" | "));

describe("the level's points", () => {
  test.each([
    [{}, {}, "9 skill points: Rogue (8), Intelligence 13 (+1)"],
    [{ race: "human" }, { levelClass: "fighter" }, "4 skill points: Fighter (2), Intelligence 13 (+1), Human (+1)"],
    [{}, { raisedScore: "int" }, "10 skill points: Rogue (8), Intelligence 14 (+2)"],
    [{ abilities: undefined }, { "abilities.int": "8" }, "7 skill points: Rogue (8), Intelligence 8 (−1)"],
    [{}, { levelClass: "assassin" }, "5 skill points: Assassin (4), Intelligence 13 (+1)"],
  ])("of %j with %j", (fields, entered, sum) => expect(wren(fields).enter(entered).view.sum).toBe(sum));

  test("owe nothing to those of earlier levels, spent or not", () => {
    expect(wren({ ranks: {} }).enter({ raisedScore: "int" }).buy("Hide", 7).buy("Spot", 7).view.grid).toMatchObject({
      points: { words: "0 of 10 points left" },
      after: { ranks: { hide: 7, spot: 3 } },
    });
  });

  test("of a class from another book are only counted", () => {
    const editor = wren({ classes: { rogue: 3, swashbuckler: 1 } }).buy("Spot", 3);
    expect([editor.view.grid.points.words, saved(editor).classes]).toEqual([
      "3 points spent",
      { rogue: 3, swashbuckler: 2 },
    ]);
  });
});

describe("ranks", () => {
  test("cost what they cost the class that is taken, up to the limit of any class", () => {
    const editor = wren({ abilities: { int: 20 } }).enter({ levelClass: "fighter" });
    expect(saved(editor.buy("Hide", 3).buy("Ride", 2).buy("Heal", 3)).ranks).toEqual({
      hide: 7,
      tumble: 4,
      ride: 2,
      heal: 1.5,
    });
  });

  test("stop at half the limit in a skill of none of their classes", () => {
    expect(saved(wren().buy("Heal", 9)).ranks.heal).toBe(3.5);
  });

  test("cannot be sold, or bought by a class that is barred from them", () => {
    expect(wren().row("Hide").less).toBeUndefined();
    const editor = levelling({ ...WREN, ranks: { ...WREN.ranks, "read-lips": 2 } }, srd30).enter({
      levelClass: "fighter",
    });
    expect(editor.row("Read Lips")).toMatchObject({ more: undefined, about: "Closed to this class" });
  });

  test("are priced anew when another class is picked, and too many hold up the level", () => {
    const editor = wren().buy("Spot", 4).enter({ levelClass: "fighter" });
    expect([editor.row("Spot").ranks, editor.view.grid.points.words]).toEqual(["2", "1 point more than the 3 allowed"]);
    expect(changesOf(editor)).toBeUndefined();
    expect(saved(editor.enter({ levelClass: "rogue" })).ranks.spot).toBe(4);
  });

  test("can go to a specialty that they did not have", () => {
    expect(saved(wren().enter({ specialties: "Craft (bows)" }).buy("Craft (bows)")).ranks["craft:bows"]).toBe(1);
  });

  test("of a domain's skill cost 1 once it is added", () => {
    const editor = wren().enter({ levelClass: "cleric", classSkills: "bluff" }).buy("Bluff");
    expect(saved(editor)).toMatchObject({ classSkills: ["bluff"], ranks: { bluff: 1 } });
  });

  test("of a creature with Hit Dice of its own have no limit", () => {
    expect(saved(wren({ hitDice: 7 }).buy("Hide", 3))).toMatchObject({ hitDice: 8, ranks: { hide: 9 } });
  });

  test.each([srd30, srd35, knownLands])(
    "are legal after any levels under $id",
    (ruleset) => {
      const dice = seededDice(25);
      const pick = (items) => items[dice.roll(items.length) - 1];
      let actor = { name: "Anyone", race: "human", classes: { rogue: 1 }, abilities: { int: 9 } };
      for (const levelClass of ["fighter", "wizard", "rogue", "cleric"]) {
        const editor = levelling(actor, ruleset).enter({ levelClass, raisedScore: "int" });
        const open = () => editor.view.grid.groups.flatMap(({ rows }) => rows.slice(0, 4)).filter(({ more }) => more);
        for (let rows = open(); rows.length > 0; rows = open()) editor.act(pick(rows).more);
        expect(editor.view.grid.left).toBe(0);
        actor = saved(editor);
        expect(illegalRanks(ruleset, actor)).toEqual([]);
      }
    },
    30_000,
  );
});

describe("a character who has only totals", () => {
  const PASTED = { ranks: undefined, totals: { hide: 8, tumble: 6, balance: 2 } };

  test("gains on each what is bought, and no ranks are made up", () => {
    const editor = wren(PASTED).buy("Tumble", 5).buy("Spot");
    expect(saved(editor)).toMatchObject({ totals: { hide: 8, tumble: 11, balance: 2 } });
    expect(saved(editor).ranks).toEqual({ spot: 1 });
    expect(changesOf(editor).notes).toEqual([expect.stringContaining("ranks are unknown")]);
  });

  test("buys a cross-class skill in whole ranks", () => {
    const editor = wren(PASTED).enter({ levelClass: "fighter" }).buy("Hide", 2);
    expect([saved(editor).totals.hide, editor.view.grid.left]).toEqual([9, 1]);
  });

  test("has limits and synergies once the ranks are estimated", () => {
    const editor = wren(PASTED);
    editor.act(editor.view.grid.hiddenRanks.fix.step).buy("Hide", 3).buy("Tumble");
    expect(saved(editor).totals).toEqual({ hide: 9, tumble: 7, balance: 4 });
    expect(saved(editor).ranks).toEqual({ hide: 7, tumble: 5, balance: 0 });
  });

  test("is asked for what the level needs, and that moves no total", () => {
    const editor = levelling({ name: "Owl", totals: { search: 5, hide: 6 } });
    expect([editor.view.grid, editor.view.obstacle]).toEqual([undefined, "Give the classes so far."]);
    editor.enter({ classes: "rogue 2", race: "halfling", "abilities.int": "16" });
    expect([editor.view.title, saved(editor).totals]).toEqual(["Owl reaches level 3", { search: 5, hide: 6 }]);
  });
});

test.each([{}, { totals: { hide: 8, tumble: 6, balance: 2 } }])(
  "the review of %j gives each change with its causes",
  (fields) => {
    const editor = wren({ ...fields, baseAttack: 2, grapple: 2 });
    editor.enter({ raisedScore: "dex", newFeats: "Stealthy", baseAttack: "3" }).buy("Hide").buy("Tumble");
    const { character, skills, warnings, notes } = changesOf(editor);
    expect(inWords(character)).toEqual([
      "Rogue level | 3 | 4",
      "Dexterity | 15 | 16",
      "New feat | Stealthy",
      "Base attack | 2 | 3",
    ]);
    expect(inWords(skills)).toEqual(
      expect.arrayContaining([
        "Hide | +8 | +12 | +1 rank (now 7), +1 Dexterity, +2 Stealthy",
        "Tumble | +6 | +8 | +1 rank (now 5), +1 Dexterity",
        "Balance | +2 | +5 | +1 Dexterity, +2 synergy",
        "Jump | −6 | −4 | +2 synergy",
      ]),
    );
    expect([warnings, notes]).toEqual([
      [expect.stringMatching(/^7 points are unspent/)],
      ["Left as they were: Grapple."],
    ]);
  },
);

test("a class feature's total rises with its class", () => {
  const editor = levelling({ name: "Lia", classes: { bard: 5 }, totals: { "bardic-knowledge": 6 } });
  expect(inWords(changesOf(editor).skills)).toEqual(["Bardic Knowledge | +6 | +7 | +1 Bard"]);
});

test("saving leaves alone what another tab changed meanwhile", () => {
  const [{ actor }] = wren()
    .buy("Hide")
    .saving([{ id: "old", actor: { ...WREN, affectedBy: ["shaken"] } }]);
  expect(actor).toEqual({ ...WREN, affectedBy: ["shaken"], classes: { rogue: 4 }, ranks: { hide: 7, tumble: 4 } });
});

test("a level past the last that an actor may have is refused", () => {
  expect(wren({ classes: { rogue: 100 } }).view).toMatchObject({
    grid: undefined,
    fault: expect.stringContaining("100"),
  });
});

describe("while another tab changes the character", () => {
  test("the level adds to what is stored now, and says that it is a further one", () => {
    const stored = { ...WREN, classes: { rogue: 5 }, ranks: { hide: 8, tumble: 4 } };
    const editor = wren().buy("Hide").storeElsewhere(stored);
    expect(editor.view.title).toBe("Wren reaches level 6");
    expect(editor.view.overtaken).toMatch("classes have changed");
    const [{ actor }] = editor.saving([{ id: "old", actor: stored }]);
    expect([actor.classes, actor.ranks]).toEqual([{ rogue: 6 }, { hide: 9, tumble: 4 }]);
  });

  test("a corrected rank is built on, with no word", () => {
    const editor = wren()
      .buy("Tumble")
      .storeElsewhere({ ...WREN, ranks: { hide: 6, tumble: 2 } });
    expect([saved(editor).ranks.tumble, editor.view.overtaken]).toEqual([3, undefined]);
  });
});
