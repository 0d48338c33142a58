import { describe, expect, test } from "vitest";
import { check, rankRules, skillBonus } from "../index.ts";
import { readActorField, skillPoints } from "../internal.ts";
import { srd35 } from "../srd35/index.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { house, problemOf, problemsIn } from "../testing/house-rules.ts";
import { listDifferences } from "./index.ts";

const SEA_DOG = { skillPoints: 6, classSkills: ["Balance", "Knowledge (geography)"] };
const withSeaDog = (entry = {}, rest = {}) => house({ newClasses: { "Sea Dog": { ...SEA_DOG, ...entry } }, ...rest });
const classes = { "sea-dog": 2 };
const costsIn = (rules, skills, actor = { classes }) => skills.map((skill) => rankRules(rules, skill, actor).cost);

describe("a new class", () => {
  test("has its points and its class skills, and leaves the base as it was", () => {
    const rules = withSeaDog();
    expect(costsIn(rules, ["balance", "knowledge:geography", "knowledge:local", "hide"])).toEqual([1, 1, 2, 2]);
    expect(skillPoints(rules, { race: "elf", classes, abilities: { int: 12 } }).available).toBe(7 * 5);
    expect(rankRules(rules, "hide", { classes }).notes).toEqual([]);
    expect(srd35.rules.classes).not.toContain("sea-dog");
  });

  test("is known by name, in a form and in a term", () => {
    const bonus = { "sea legs": { label: "Sea legs", value: 2, class: "Sea Dog" } };
    const rules = withSeaDog({}, { skills: { Balance: { bonus } } });
    expect(readActorField("classes", "SeaDog 2", undefined, rules.rules)).toEqual(classes);
    expect(skillBonus(rules.skill("balance"), { classes }).total).toBe(2);
  });

  test("may list a skill that the file adds or merges", () => {
    const rest = { newSkills: { Sailing: { ability: "wis" } }, merge: { Athletics: ["Climb", "Swim"] } };
    expect(costsIn(withSeaDog({ classSkills: ["Sailing", "Swim"] }, rest), ["sailing", "athletics"])).toEqual([1, 1]);
  });

  test("may list its skills as a book prints them", () => {
    const classSkills = ["Balance (Dex)", "Craft (Int)", "Knowledge (all skills, taken individually) (Int)"];
    expect(costsIn(withSeaDog({ classSkills }), ["balance", "craft:bows", "knowledge:local"])).toEqual([1, 1, 1]);
  });

  test.each([
    [undefined, 0],
    [[], -2],
    [["Light"], 0],
  ])("with the armor %j rides in a chain shirt at %i", (armor, bonus) => {
    const actor = { classes, feats: [], armor: "chain-shirt" };
    expect(bonusOf(withSeaDog({ armor }).task("ride.stay-in-saddle"), {}, actor)).toBe(bonus);
  });

  test.each([
    [{}, [35, 35]],
    [{ spellsFrom: 2 }, [25, 35]],
    [{ spellsFrom: 3, psionicsFrom: 1 }, [35, 25]],
  ])("with %j meets a potion and a tattoo in Known Lands at DC %j", (magic, dcs) => {
    const rules = withSeaDog(magic, { extends: "known-lands" });
    const ids = ["spellcraft.identify-potion", "psicraft.identify-tattoo"];
    expect(ids.map((id) => dcOf(rules.task(id), {}, { bonus: 0, classes }))).toEqual(dcs);
  });

  test("may use an exclusive skill of 3.0 that it lists", () => {
    const rules = withSeaDog({ classSkills: ["Use Magic Device"] }, { extends: "srd30" });
    const isBlocked = (id) => Boolean(check(rules.task(id), {}, { bonus: 5, classes }).blocked);
    expect([isBlocked("use-magic-device.emulate-race"), isBlocked("read-lips.read")]).toEqual([false, true]);
    expect(costsIn(rules, ["use-magic-device", "read-lips"])).toEqual([1, undefined]);
  });

  test("is in the list of differences", () => {
    expect(listDifferences(withSeaDog({ armor: ["light", "shield"], spellsFrom: 4 }))).toEqual([
      "Sea Dog is a new class, with 6 skill points a level. Class skills: Balance and Knowledge (geography). It is proficient with light armor and shields. It casts spells from level 4.",
    ]);
  });
});

test("a known class takes the file's figures, and keeps the rest", () => {
  const rules = house({ newClasses: { Fighter: { skillPoints: 4, classSkills: ["Spot"] } } });
  const fighter = { race: "elf", classes: { fighter: 1 }, abilities: { int: 10 } };
  expect(costsIn(rules, ["spot", "climb"], fighter)).toEqual([1, 2]);
  expect(skillPoints(rules, fighter).available).toBe(16);
  expect(rules.rules.classTraits.fighter.armor).toContain("tower");
  expect(listDifferences(rules)).toEqual(["Fighter now has 4 skill points a level. Class skills: Spot."]);
});

describe("a mistake", () => {
  test.each([
    [{ classSkills: ["Balanse"] }, /Did you mean "balance"/],
    [{ classSkills: ["Knowledge (arcana, history)"] }, /names several/],
    [{ classSkills: undefined }, /"classSkills" is missing/],
    [{ classSkills: undefined, skills: ["Hide"] }, /Did you mean "classSkills"/],
    [{ skillPoints: 21 }, /from 0 to 20/],
    [{ armor: ["plate"] }, /"light", "medium", "heavy", "shield", or "tower"/],
  ])("in %j is told once, though a term names the class", (entry, message) => {
    const tasks = { "tumble.past": { bonus: { salt: { label: "Salt", value: 1, class: "Sea Dog" } } } };
    expect(problemOf({ newClasses: { "Sea Dog": { ...SEA_DOG, ...entry } }, tasks }).message).toMatch(message);
  });

  test("in a class's name, or a skill that is gone, is refused", () => {
    expect(problemOf({ newClasses: { 7: SEA_DOG } }).message).toMatch(/cannot name a class/);
    expect(problemOf({ newClasses: { Mate: SEA_DOG }, remove: ["Balance"] }).message).toMatch(/is gone/);
  });

  test("has its own line and column", () => {
    const text = `{ "format": 1, "name": "Greyfen", "extends": "srd35", "newClasses": { "Mate": {
"skillPoints": 4, "classSkills": [
  "Swim", "Sialing" ] } } }`;
    expect(problemsIn(text)).toMatchObject([{ line: 3, column: 11 }]);
  });
});
