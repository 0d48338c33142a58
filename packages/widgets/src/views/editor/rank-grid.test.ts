import { loadHouseRules } from "@skillwright/core/house-rules";
import { knownLands } from "@skillwright/core/known-lands";
import { srd30 } from "@skillwright/core/srd30";
import { expect, test } from "vitest";
import { changing } from "../../testing/editor.ts";
import { RANKS_FOLD } from "./folds.ts";

const ROGUE = { name: "Wren", race: "halfling", classes: { rogue: 3 }, abilities: { str: 8, dex: 16, int: 10 } };
const gridOf = (fields, ruleset) => changing({ ...ROGUE, ...fields }, ruleset).open(RANKS_FOLD);

test("a row's total follows its ranks, and so does that of a skill that it helps", () => {
  const editor = gridOf({ ranks: { tumble: 4 }, affectedBy: ["shaken"] });
  const totals = () => ["Tumble", "Balance", "Hide"].map((name) => editor.row(name).total);
  expect(totals()).toEqual(["+7", "+3", "+7"]);
  editor.buy("Tumble");
  expect(totals()).toEqual(["+8", "+5", "+7"]);
});

test("a skill that needs training has no total without a whole rank", () => {
  const editor = gridOf({});
  expect([1, 2].map(() => editor.buy("Spellcraft").row("Spellcraft").total)).toEqual(["—", "+1"]);
});

test.each([
  [0, "At 5 ranks: +2 Balance, Jump"],
  [3, "2 more ranks: +2 Balance, Jump"],
  [4, "1 more rank: +2 Balance, Jump"],
  [5, "Gives +2 Balance, Jump"],
])("at %i ranks, Tumble says %j", (tumble, words) => {
  expect(gridOf({ ranks: { tumble } }).row("Tumble").synergy.words).toBe(words);
});

test("a synergy says where it is only for some checks, and whether the limit allows it yet", () => {
  const editor = gridOf({ ranks: { "craft:bows": 4, spellcraft: 3 } });
  expect(editor.row("Craft (bows)").synergy).toEqual({ words: "1 more rank: +2 Appraise (some uses)", isNear: true });
  expect(editor.row("Spellcraft").synergy.isNear).toBe(false);
  expect(editor.row("Swim").synergy).toBeUndefined();
});

test("house rules give their own synergies", () => {
  const synergies = { Swim: { Climb: 3, Jump: 1 } };
  const ruleset = loadHouseRules({ format: 1, name: "Ours", extends: "srd35", synergies });
  expect(gridOf({ ranks: { swim: 4 } }, ruleset).row("Swim").synergy.words).toBe("1 more rank: +3 Climb; +1 Jump");
});

test("a heading has the limit, and a row says only what differs", () => {
  const editor = gridOf({ classes: { fighter: 1 }, ranks: { hide: 3 } }, srd30);
  expect(editor.view.grid.groups.map(({ limit }) => limit)).toEqual(["At most 4 ranks", "At most 2 ranks"]);
  expect(["Spot", "Hide", "Scry"].map((name) => editor.row(name).about)).toEqual([
    "",
    "At most 2 ranks",
    "Closed to these classes",
  ]);
});

test("a printed total stays as it is, and its ranks can be estimated", () => {
  const editor = gridOf({ totals: { hide: 12 } });
  expect(editor.row("Hide")).toMatchObject({ ranks: "?", total: "+12" });
  // Less 3 for Dexterity and 4 for size.
  expect(editor.act(editor.view.grid.hiddenRanks.fix.step).view.actor.ranks).toEqual({ hide: 5 });
  expect(editor.buy("Hide").row("Hide")).toMatchObject({ ranks: "6", total: "+12", about: "Total as given" });
});

test("a merged skill keeps the ranks of each old one", () => {
  const editor = gridOf({ ranks: { listen: 2, spot: 4 } }, knownLands).buy("Perception");
  expect(editor.view.actor.ranks).toEqual({ listen: 2, spot: 5 });
});

test("armor that the rules lack is named in place of the grid", () => {
  const { grid, faults } = gridOf({ armor: "barrel" }).view;
  expect([grid, faults]).toEqual([undefined, [expect.stringContaining("barrel")]]);
});
