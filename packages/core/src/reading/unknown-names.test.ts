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
