import { expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf } from "../testing/helpers.ts";
import * as psicraft from "./psicraft.ts";

const tasks = { ...psicraft };
const FOURTH = { powerLevel: 4 };

test.each([
  ["identifyManifesting", FOURTH, 19, 0, "never"],
  ["identifyAura", FOURTH, 19, 0, "free"],
  ["identifyAura", { fromPower: false, manifesterLevel: 5 }, 17, 0, "free"],
  ["addressStone", FOURTH, 19, undefined, "free"],
  ["identifyEffect", FOURTH, 24, 0, "never"],
  ["identifyMaterial", FOURTH, 24, 0, "never"],
  ["identifyAfterSave", FOURTH, 29, 0, "never"],
  ["identifyTattoo", {}, 25, 10, "never"],
  ["drawDiagram", {}, 20, 100, "never"],
  ["understandStrange", {}, 30, undefined, "never"],
])("%s with %j is DC %i, takes %s rounds, and its retry is %s", (verb, inputs, total, rounds, kind) => {
  const { dc, time, retry, secret } = check(tasks[verb], inputs);
  expect([dc.total, time.rounds, retry.kind, secret]).toEqual([total, rounds, kind, verb === "drawDiagram"]);
});

test.each(["identifyManifesting", "identifyEffect", "identifyAura"])(
  "%s needs training and a sign to go on",
  (verb) => {
    const blocked = (perceived, ranks) =>
      Boolean(check(tasks[verb], { perceived }, { ranks: { psicraft: ranks } }).blocked);
    expect([blocked(true, 1), blocked(false, 1), blocked(true, 0)]).toEqual([false, true, true]);
  },
);

test("a psion's own discipline adds 2", () => {
  expect(bonusOf(psicraft.identifyEffect, { ownDiscipline: true }, { bonus: 6 })).toBe(8);
});

test("Psionic Affinity and Knowledge (psionics) always help, and Use Psionic Device with stones", () => {
  const actor = {
    feats: ["psionic-affinity"],
    ranks: { psicraft: 2, "knowledge:psionics": 5, "use-psionic-device": 5 },
  };
  expect(skillBonus(psicraft.skill, actor).total).toBe(6);
  expect([psicraft.addressStone, psicraft.identifyTattoo].map((task) => bonusOf(task, {}, actor))).toEqual([8, 6]);
});
