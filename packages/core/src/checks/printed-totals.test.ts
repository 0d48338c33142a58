import { describe, expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { srd35 } from "../srd35/index.ts";
import { ranksBehindTotals, withTotalsFollowing } from "./printed-totals.ts";

const ROGUE = { race: "human", classes: { rogue: 4 }, abilities: { str: 10, dex: 15, wis: 10, cha: 10 } };

describe("printed totals follow", () => {
  // Hide holds 3 from something that the actor does not list.
  const totals = { hide: 9, tumble: 6, balance: 2, sailing: 1 };
  const before = { ...ROGUE, totals, ranks: { hide: 4, tumble: 4 } };

  test.each([
    ["a rank", { ranks: { hide: 5, tumble: 4 } }, { hide: 10 }],
    ["no half rank", { ranks: { hide: 4.5, tumble: 4 } }, {}],
    ["a synergy", { ranks: { hide: 4, tumble: 5 } }, { tumble: 7, balance: 4 }],
    ["a score", { abilities: { ...ROGUE.abilities, dex: 16 } }, { hide: 10, tumble: 7, balance: 3 }],
    ["a feat", { feats: ["stealthy"] }, { hide: 11 }],
    ["no spell", { affectedBy: ["cats-grace"] }, {}],
  ])("%s", (_, change, moved) => {
    expect(withTotalsFollowing(srd35, before, { ...before, ...change }).totals).toEqual({ ...totals, ...moved });
  });

  test("a class feature", () => {
    const bard = { classes: { bard: 3 }, totals: { "bardic-knowledge": 5, survival: 1 } };
    const after = withTotalsFollowing(srd35, bard, { ...bard, classes: { bard: 4, druid: 1 } });
    expect(after.totals).toEqual({ "bardic-knowledge": 6, survival: 3 });
  });

  test("a merged skill, under each of its old names", () => {
    const scout = { totals: { listen: 5, spot: 3 }, ranks: { listen: 4 } };
    const after = withTotalsFollowing(knownLands, scout, { ...scout, ranks: { listen: 5 } });
    expect(after.totals).toEqual({ listen: 6, spot: 4 });
  });
});

test.each([
  ["less the ability", { totals: { hide: 9, climb: 0 } }, { hide: 7, climb: 0 }],
  [
    "less race, size and items",
    { race: "halfling", magicItems: ["cloak-of-elvenkind"], totals: { hide: 14 } },
    { hide: 3 },
  ],
  ["less armor", { armor: "chain-shirt", totals: { climb: 1 } }, { climb: 3 }],
  ["less a synergy", { totals: { diplomacy: 6, bluff: 5 } }, { diplomacy: 4, bluff: 5 }],
  ["less the synergies that two give each other", { totals: { jump: 7, tumble: 9 } }, { jump: 5, tumble: 5 }],
  ["not where either of two may have the synergy", { totals: { jump: 6, tumble: 8 } }, {}],
  ["not over the limit, or under 0", { totals: { hide: 10, climb: -1, spot: 200 } }, {}],
  ["not without the ability, or for another book's skill", { totals: { search: 4, sailing: 2 } }, {}],
  ["not where they are given", { totals: { hide: 9 }, ranks: { hide: 2 } }, {}],
])("the ranks behind a total are found: %s", (_, change, ranks) => {
  expect(ranksBehindTotals(srd35, { ...ROGUE, ...change })).toEqual(ranks);
});
