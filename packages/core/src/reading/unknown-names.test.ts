import { expect, test } from "vitest";
import { replaceName, unknownNames } from "../internal.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd35 } from "../srd35/index.ts";

const SLIPS = {
  totals: { hdie: 8, umd: 2, "reed-lore": 1 },
  ranks: { "Knowledge (arcane)": 4 },
  race: "haflling",
  classes: { rouge: 3 },
  feats: ["stelthy", "skill-focus:jmup", "power-attack"],
  bonuses: [{ skill: "spto", value: 2 }],
};

test("each unknown name comes with its field and the nearest known one", () => {
  expect(unknownNames(srd35, SLIPS)).toEqual([
    { field: "totals", name: "hdie", nearest: "hide" },
    { field: "totals", name: "umd", nearest: "use-magic-device" },
    { field: "totals", name: "reed-lore" },
    { field: "ranks", name: "knowledge:arcane", nearest: "knowledge:arcana" },
    { field: "race", name: "haflling", nearest: "halfling" },
    { field: "classes", name: "rouge", nearest: "rogue" },
    { field: "feats", name: "stelthy", nearest: "stealthy" },
    { field: "feats", name: "jmup", nearest: "jump" },
    { field: "bonuses", name: "spto", nearest: "spot" },
  ]);
});

test("taking every fix mends the actor", () => {
  const fix = (actor, unknown) => replaceName(actor, unknown, unknown.nearest ?? unknown.name);
  expect(unknownNames(srd35, SLIPS).reduce(fix, SLIPS)).toEqual({
    totals: { hide: 8, "use-magic-device": 2, "reed-lore": 1 },
    ranks: { "knowledge:arcana": 4 },
    race: "halfling",
    classes: { rogue: 3 },
    feats: ["stealthy", "skill-focus:jump", "power-attack"],
    bonuses: [{ skill: "spot", value: 2 }],
  });
});

test("of two figures that a fix brings together, the better stays", () => {
  const fixed = replaceName({ totals: { hide: 9, hdie: 8 } }, { field: "totals", name: "hdie" }, "hide");
  expect(fixed).toEqual({ totals: { hide: 9 } });
});

test.each([srd35, knownLands])("other names of a skill, and a trade of one's own, are known (%#)", (ruleset) => {
  const totals = { Listen: 1, "wilderness-lore": 1, "craft:bows": 1, "knowledge:planes": 1 };
  expect(unknownNames(ruleset, { totals, bonuses: [{ skill: "all", value: 1 }] })).toEqual([]);
});

test("a slip in a condition or an item is flagged, and its fix keeps the parameter", () => {
  const actor = {
    affectedBy: ["shakne", "negativ-level:2", "inspire-competence:hdie", "moon-madness"],
    magicItems: ["Cloak of Elvenkin", "gloves-of-dexterty:2"],
  };
  const unknown = unknownNames(srd35, actor);
  expect(unknown).toEqual([
    { field: "affectedBy", name: "shakne", nearest: "shaken" },
    { field: "affectedBy", name: "negativ-level", nearest: "negative-level" },
    { field: "affectedBy", name: "hdie", nearest: "hide" },
    { field: "affectedBy", name: "moon-madness" },
    { field: "magicItems", name: "cloak-of-elvenkin", nearest: "cloak-of-elvenkind" },
    { field: "magicItems", name: "gloves-of-dexterty", nearest: "gloves-of-dexterity" },
  ]);
  expect(unknown.reduce((fixed, each) => replaceName(fixed, each, each.nearest ?? each.name), actor)).toEqual({
    affectedBy: ["shaken", "negative-level:2", "inspire-competence:hide", "moon-madness"],
    magicItems: ["cloak-of-elvenkind", "gloves-of-dexterity:2"],
  });
});

test("a condition or an item in other words, or with a wrong figure, is still known", () => {
  const actor = { affectedBy: ["Cat's Grace", "heroism, greater"], magicItems: ["gloves-of-dexterity:3"] };
  expect(unknownNames(srd35, actor)).toEqual([]);
});
