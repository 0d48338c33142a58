import { describe, expect, test } from "vitest";
import { illegalRanks } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

const faults = (classes, ranks, rest = {}, ruleset = srd35) =>
  illegalRanks(ruleset, { classes, ranks, ...rest }).map(({ skill }) => skill);

/** Ranks in as many trades as it takes. Craft is a class skill for all but two NPC classes. */
const trades = (ranks) => Object.fromEntries(Array.from({ length: ranks }, (_, index) => [`craft:trade-${index}`, 1]));
const elf = (int) => ({ race: "elf", abilities: { int } });

test("ranks over the limit", () => {
  expect(faults({ fighter: 2 }, { climb: 5, hide: 2.5 })).toEqual([]);
  expect(faults({ fighter: 2 }, { climb: 6, hide: 3 })).toEqual(["climb", "hide"]);
  expect(illegalRanks(srd35, { classes: { fighter: 2 }, ranks: { hide: 3 } })).toEqual([
    {
      skill: "hide",
      reason: "Hide has 3 ranks, and at level 2 the limit for a cross-class skill is 2.5.",
      cite: "3.5 SRD, Skills Summary",
    },
  ]);
});

test("an exclusive skill", () => {
  expect(illegalRanks(srd30, { classes: { fighter: 5 }, ranks: { "use-magic-device": 1 } })).toEqual([
    {
      skill: "use-magic-device",
      reason: "Use Magic Device is exclusive to the bard and rogue classes.",
      cite: "3.0 SRD, Use Magic Device",
    },
  ]);
  expect(faults({ fighter: 5 }, { "use-magic-device": 0 }, {}, srd30)).toEqual([]);
  expect(faults({ fighter: 5 }, { "use-magic-device": 1 }, { classSkills: ["use-magic-device"] }, srd30)).toEqual([]);
});

test("a half rank needs a class that buys the skill as cross-class", () => {
  expect(faults({ rogue: 2 }, { hide: 2.5 })).toEqual(["hide"]);
  expect(faults({ expert: 2 }, { hide: 2.5 }, { classSkills: ["hide"] })).toEqual(["hide"]);
  expect(faults({ rogue: 1, fighter: 1 }, { hide: 4.5 })).toEqual([]);
  expect(faults({ rogue: 1, fighter: 1 }, { "use-magic-device": 1.5 }, {}, srd30)).toEqual(["use-magic-device"]);
});

describe("skill points", () => {
  test.each([
    [srd35, { fighter: 1 }, elf(10), 8],
    [srd35, { fighter: 3 }, elf(14), 24],
    [srd35, { fighter: 2 }, elf(3), 5],
    [srd35, { fighter: 2 }, { race: "human", abilities: { int: 3 } }, 10],
    [srd35, { fighter: 1 }, { abilities: { int: 10 } }, 12],
    [srd35, { rogue: 1, fighter: 1 }, elf(10), 8 * 4 + 2],
    [srd35, { fighter: 1, rogue: 1 }, elf(10), 2 * 4 + 8],
    [srd35, { fighter: 2, rogue: 3 }, elf(10), 2 * 5 + 8 * 3],
    [srd30, { fighter: 2, rogue: 3 }, elf(10), 2 * 5 + 8 * 3],
    [srd35, { rogue: 5, assassin: 1 }, elf(10), 8 * 8 + 4],
    // No one begins in a prestige class, wherever a sheet lists it.
    [srd35, { assassin: 1, rogue: 5 }, elf(10), 8 * 8 + 4],
    [srd35, { "psychic-warrior": 2, wilder: 1 }, elf(10), 2 * 5 + 4],
    [srd35, { ranger: 1 }, elf(10), 24],
    [srd30, { ranger: 1 }, elf(10), 16],
  ])("are counted to the last one (%#)", (ruleset, classes, rest, points) => {
    expect(faults(classes, trades(points), rest, ruleset)).toEqual([]);
    expect(faults(classes, trades(points + 1), rest, ruleset)).toEqual(["all"]);
  });

  test("a cross-class rank costs two, and a half rank one", () => {
    expect(faults({ fighter: 1 }, { hide: 2, spot: 1.5, climb: 1 }, elf(10))).toEqual([]);
    const [{ reason }] = illegalRanks(srd35, {
      classes: { fighter: 1 },
      ranks: { hide: 2, spot: 2, climb: 1 },
      ...elf(10),
    });
    expect(reason).toBe("These ranks cost at least 9 skill points, and these levels give 8.");
  });

  test("one class's points buy another's skills at double cost", () => {
    // Rogue first: 32 + 2 points. The wizard's 2 buy 2 ranks of Spellcraft, and the other 3 cost the rogue 6.
    const classes = { rogue: 1, wizard: 1 };
    expect(faults(classes, { spellcraft: 5, ...trades(26) }, elf(10))).toEqual([]);
    expect(faults(classes, { spellcraft: 5, ...trades(27) }, elf(10))).toEqual(["all"]);
  });

  test("the first class sets whose points there are most of", () => {
    // Wizard first gives 24 + 8 points, which buy 28 ranks. Barbarian first gives 32 + 6, which buy only 22.
    const lore = (fields) =>
      Object.fromEntries(Array.from({ length: fields }, (_, index) => [`knowledge:field-${index}`, 1]));
    expect(faults({ wizard: 1, barbarian: 1 }, lore(28), elf(18))).toEqual([]);
    expect(faults({ wizard: 1, barbarian: 1 }, lore(29), elf(18))).toEqual(["all"]);
    expect(faults({ barbarian: 1, wizard: 1 }, lore(22), elf(18))).toEqual([]);
    expect(faults({ barbarian: 1, wizard: 1 }, lore(23), elf(18))).toEqual(["all"]);
  });

  test("too many ranks name the class that was taken for the first", () => {
    const [{ reason }] = illegalRanks(srd35, { classes: { fighter: 1, rogue: 1 }, ranks: trades(17), ...elf(10) });
    expect(reason).toContain("these levels give 16, with fighter as the first class.");
  });

  test("a level in every class is counted too", () => {
    const classes = Object.fromEntries(srd35.rules.classes.map((id) => [id, 1]));
    expect(faults(classes, { hide: 40, spellcraft: 40 }, elf(10))).toEqual([]);
  });

  test("only the classes that may buy an exclusive skill can pay for it", () => {
    // A 3.0 bard with Intelligence 3 has 4 points at best.
    const classes = { bard: 1, fighter: 9 };
    expect(faults(classes, { "use-magic-device": 4 }, elf(3), srd30)).toEqual([]);
    expect(faults(classes, { "use-magic-device": 5 }, elf(3), srd30)).toEqual(["all"]);
  });

  test("a 3.5 barbarian pays 2 for the literacy that Forgery needs", () => {
    expect(faults({ barbarian: 1 }, { forgery: 1, ...trades(12) }, elf(10))).toEqual([]);
    expect(faults({ barbarian: 1 }, { forgery: 1, ...trades(13) }, elf(10))).toEqual(["all"]);
  });

  test("one skill listed under two labels is paid for once", () => {
    expect(faults({ fighter: 1 }, { "jump:long": 4, "jump:high": 4, climb: 4 }, elf(10))).toEqual([]);
  });
});

describe("the benefit of the doubt", () => {
  test.each([
    ["no class", undefined, { hide: 50 }, elf(10)],
    ["a class from another book", { fighter: 1, ninja: 1 }, { hide: 4.5, ...trades(90) }, elf(10)],
    ["a race from another book", { fighter: 1 }, { climb: 8 }, { race: "ogre" }],
    ["a skill from another book", { fighter: 1 }, { "martial-lore": 4 }, {}],
    ["no Intelligence", { fighter: 1 }, trades(40), {}],
    ["an expert's unlisted picks", { expert: 1 }, { hide: 4, spot: 1.5 }, {}],
    ["a cleric's unlisted domains", { cleric: 1 }, { hide: 4, "knowledge:nature": 4 }, {}],
    ["a field left unnamed", { sorcerer: 1 }, { knowledge: 4 }, {}],
    ["languages", { fighter: 1 }, { "speak-language": 3 }, {}],
  ])("goes to %s", (_, classes, ranks, rest) => {
    expect(faults(classes, ranks, rest)).toEqual([]);
  });

  test("stops where nothing omitted could help", () => {
    expect(faults({ ninja: 1 }, { hide: 5 })).toEqual(["hide"]);
    expect(faults({ cleric: 1 }, { tumble: 4 })).toEqual(["tumble"]);
    expect(faults({ cleric: 1 }, { hide: 4 }, { classSkills: [] })).toEqual(["hide"]);
  });
});
