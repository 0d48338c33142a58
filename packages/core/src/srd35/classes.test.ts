import { describe, expect, test } from "vitest";
import { readCharacter } from "../character/character.ts";
import { check, illegalRanks, parseCheck, rankRules } from "../index.ts";
import { readActorField } from "../internal.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { parseStatBlock } from "../stat-block/index.ts";
import { whyBlocked } from "../testing/contests.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { srd35 } from "./index.ts";

const costOf = (skill, classes, rest = {}, ruleset = srd35) => rankRules(ruleset, skill, { classes, ...rest }).cost;

test.each([srd30, srd35])("every class of $id has a table, which names only its skills", ({ rules }) => {
  const { classTables } = rules;
  expect(Object.keys(classTables).sort()).toEqual([...rules.classes].sort());
  const named = Object.values(classTables).flatMap(({ skills, domainSkills = [] }) => [...skills, ...domainSkills]);
  expect([...rules.skillIds, ...rules.specialties]).toEqual(expect.arrayContaining(named));
});

test.each([
  ["psion", 2, "psicraft", "autohypnosis"],
  ["psychic-warrior", 2, "search", "psicraft"],
  ["soulknife", 4, "tumble", "swim"],
  ["wilder", 4, "escape-artist", "hide"],
  ["arcane-archer", 4, "use-rope", "spellcraft"],
  ["arcane-trickster", 4, "knowledge:nature", "use-magic-device"],
  ["archmage", 2, "craft:alchemy", "craft:bows"],
  ["assassin", 4, "use-magic-device", "appraise"],
  ["blackguard", 2, "hide", "move-silently"],
  ["dragon-disciple", 2, "speak-language", "bluff"],
  ["duelist", 4, "perform:dance", "craft:bows"],
  ["dwarven-defender", 2, "sense-motive", "climb"],
  ["eldritch-knight", 2, "knowledge:nobility-and-royalty", "knowledge:history"],
  ["hierophant", 2, "heal", "knowledge:nature"],
  ["horizon-walker", 4, "knowledge:geography", "swim"],
  ["loremaster", 4, "handle-animal", "craft:bows"],
  ["mystic-theurge", 2, "decipher-script", "heal"],
  ["shadowdancer", 6, "sleight-of-hand", "climb"],
  ["thaumaturgist", 2, "knowledge:the-planes", "knowledge:arcana"],
  ["cerebremancer", 2, "knowledge:arcana", "autohypnosis"],
  ["elocater", 6, "use-psionic-device", "bluff"],
  ["metamind", 2, "autohypnosis", "profession:cook"],
  ["psion-uncarnate", 2, "disguise", "hide"],
  ["psionic-fist", 4, "knowledge:religion", "balance"],
  ["pyrokineticist", 2, "intimidate", "knowledge:psionics"],
  ["slayer", 4, "knowledge:dungeoneering", "knowledge:psionics"],
  ["thrallherd", 2, "diplomacy", "intimidate"],
  ["war-mind", 2, "autohypnosis", "craft:bows"],
])("%s has %i points a level, and %s but not %s", (id, points, own, other) => {
  expect(srd35.rules.classTables[id].skillPoints).toBe(points);
  expect([costOf(own, { [id]: 1 }), costOf(other, { [id]: 1 })]).toEqual([1, 2]);
});

test("a prestige class leaves other skills cross-class", () => {
  const classes = { rogue: 5, assassin: 1 };
  expect(rankRules(srd35, "heal", { classes })).toMatchObject({ classSkill: false, maximum: 4.5, notes: [] });
  expect(costOf("spellcraft", { psion: 1 }, {}, knownLands)).toBe(1);
});

test("a discipline's skills are a psion's once listed, and are not held against one who lists none", () => {
  const classes = { psion: 1 };
  expect([costOf("bluff", classes), costOf("bluff", classes, { classSkills: ["bluff"] })]).toEqual([2, 1]);
  expect(illegalRanks(srd35, { classes, ranks: { bluff: 4, hide: 4 } }).map(({ skill }) => skill)).toEqual(["hide"]);
});

test.each([
  [{ rogue: 5, assassin: 1 }, { armor: "full-plate" }, -6],
  [{ wizard: 5, shadowdancer: 1 }, { armor: "chain-shirt" }, 0],
  [{ wizard: 5, duelist: 1 }, { armor: "chain-shirt" }, -2],
  [{ "psychic-warrior": 1 }, { armor: "full-plate", shield: "tower" }, -10],
  [{ psion: 5, slayer: 1 }, { armor: "full-plate", shield: "heavy-steel" }, -2],
])("%j wearing %j rides at %i", (classes, worn, bonus) => {
  expect(bonusOf(srd35.task("ride.stay-in-saddle"), {}, { classes, feats: [], ...worn })).toBe(bonus);
});

describe("spells and psionics", () => {
  test.each([
    [{ psion: 3 }, [35, 25, 15]],
    [{ rogue: 5, assassin: 1 }, [25, 35, 15]],
    [{ rogue: 7, shadowdancer: 1 }, [35, 35, 25]],
    [{ wizard: 3, psion: 3 }, [25, 25, 15]],
  ])("in Known Lands, %j faces a potion, a tattoo and a plain DC 15 at %j", (classes, dcs) => {
    const ids = ["spellcraft.identify-potion", "psicraft.identify-tattoo", "spellcraft.check"];
    expect(ids.map((id) => dcOf(knownLands.task(id), {}, { bonus: 0, classes }))).toEqual(dcs);
  });

  test("alchemy is open to a prestige caster, and assumed for a class from another book", () => {
    const brew = (classes) => check(srd35.task("craft.make"), { item: "acid" }, { bonus: 9, classes });
    expect(brew({ rogue: 5, assassin: 1 })).toMatchObject({ blocked: undefined, assumptions: [] });
    expect(brew({ warmage: 1 })).toMatchObject({ blocked: undefined, assumptions: ["a spellcaster"] });
    expect(brew({ psion: 5 }).blocked.reason).toMatch(/spellcaster/);
  });
});

describe("class features", () => {
  test.each([
    [{ shadowdancer: 1 }, true, true],
    [{ shadowdancer: 1 }, false, false],
    [{ assassin: 8 }, true, true],
    [{ assassin: 7 }, true, false],
    [undefined, true, false],
  ])("%j, with a shadow near: %s, hides in plain sight: %s", (classes, nearShadow, hides) => {
    for (const inputs of [{ cover: "none" }, { observed: true }]) {
      expect(!whyBlocked(srd35.task("hide.hide"), { ...inputs, nearShadow }, { bonus: 5, classes })).toBe(hides);
    }
  });

  test("a loremaster has a bard's knowledge from level 2", () => {
    const lore = (classes) => check(srd35.task("knowledge.bardic"), {}, { classes, abilities: { int: 18 } });
    expect(lore({ wizard: 7, loremaster: 1 }).blocked).toBeDefined();
    expect(lore({ wizard: 7, loremaster: 2 })).toMatchObject({ blocked: undefined, bonus: { total: 2 + 4 } });
    expect(lore({ bard: 7, loremaster: 2 }).bonus.total).toBe(7 + 4);
  });

  test.each([
    [3, 2],
    [4, 4],
    [7, 6],
    [10, 8],
  ])("a slayer of level %i has a favored enemy at +%i", (slayer, most) => {
    const notesAt = (favoredEnemy) => check(srd35.task("spot.notice"), { favoredEnemy }, { classes: { slayer } }).notes;
    expect([notesAt(most), notesAt(most + 2)]).toEqual([[], [expect.stringContaining(`+${most} at most`)]]);
  });

  test("a psionic fist's levels add to a monk's for speed", () => {
    expect(readCharacter({ classes: { monk: 5, "psionic-fist": 1 } }, srd35.rules).speed).toBe(50);
  });
});

describe("names", () => {
  test.each([
    ["Rog5/Asn1", { rogue: 5, assassin: 1 }],
    ["wizard 5, Arcane Trickster 3", { wizard: 5, "arcane-trickster": 3 }],
    ["5th-level psychic warrior", { "psychic-warrior": 5 }],
    ["level 5 rogue, level 2 war mind", { rogue: 5, "war-mind": 2 }],
    ["telepath 4, War 2", { psion: 4, warrior: 2 }],
    ["mystic 3", { mystic: 3 }],
  ])("a form reads %j", (text, classes) => {
    expect(readActorField("classes", text, undefined, srd35.rules)).toEqual(classes);
  });

  test.each([
    ["Female elf wizard 5/arcane archer 2", { wizard: 5, "arcane-archer": 2 }, "elf"],
    ["Male drow psychic warrior 3", { "psychic-warrior": 3 }, "drow"],
    ["Ysa, 7th-level psion uncarnate", { "psion-uncarnate": 7 }, undefined],
    ["Class: Dwarven Defender 2 / Fighter 7", { "dwarven-defender": 2, fighter: 7 }, undefined],
    ["Shadow 2", undefined, undefined],
  ])("a paste reads %j", (heading, classes, race) => {
    const { actor } = parseStatBlock(`${heading}\nSkills: Hide +8`, srd35);
    expect([actor.classes, actor.race]).toEqual([classes, race]);
  });

  test.each([
    ["find a trap dc 25 psychic warrior 3", { "psychic-warrior": 3 }],
    ["find a trap dc 25 shadowdancer 2", { shadowdancer: 2 }],
  ])("a sentence reads %j", (text, classes) => {
    expect(parseCheck(srd35, text).actor.classes).toEqual(classes);
  });
});
