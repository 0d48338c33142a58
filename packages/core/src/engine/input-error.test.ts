import { describe, expect, test } from "vitest";
import { check, InputError, seededDice, skillBonus, skillEffects } from "../index.ts";
import { leap } from "../srd30/jump.ts";
import { srd35 } from "../srd35/index.ts";
import { sneak } from "../srd35/move-silently.ts";
import { sampleSkill } from "../testing/sample-skill.ts";
import { number } from "./inputs.ts";

function errorOf(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(InputError);
    return error;
  }
  return expect.unreachable("Nothing was thrown.");
}

function expectError(call, field, value, allowed, suggestion) {
  expect(errorOf(call)).toMatchObject({ field, value, allowed: expect.stringContaining(allowed), suggestion });
}

test.each([
  [{ distance: 15 }, "distance", 15, "distanceFeet", "distanceFeet"],
  [{ "distance-feet": 15 }, "distance-feet", 15, "distanceFeet", "distanceFeet"],
  [{ knid: undefined }, "knid", undefined, "kind", undefined],
  [{ kind: "runing" }, "kind", "runing", "standing-high, or back", "running"],
  [{ kind: "flying" }, "kind", "flying", "running, standing", undefined],
  [{ kind: 1 }, "kind", 1, "running", undefined],
  [{ distanceFeet: -1 }, "distanceFeet", -1, "a number from 0 to 1000", undefined],
  [{ distanceFeet: 1000.5 }, "distanceFeet", 1000.5, "0 to 1000", undefined],
  [{ distanceFeet: NaN }, "distanceFeet", NaN, "a number", undefined],
  [{ distanceFeet: Infinity }, "distanceFeet", Infinity, "a number", undefined],
  [{ distanceFeet: "15" }, "distanceFeet", "15", "a number", undefined],
  [{ distanceFeet: null }, "distanceFeet", null, "a number", undefined],
  [{ helpers: 1.5 }, "helpers", 1.5, "a whole number", undefined],
  [{ threatened: "false" }, "threatened", "false", "true or false", undefined],
  [null, "the inputs of jump.leap", null, "a plain object", undefined],
])("the inputs %o", (inputs, ...expected) => {
  expectError(() => check(leap, inputs), ...expected);
});

test.each([
  [{ bonsu: 7 }, "bonsu", 7, "bonus", "bonus"],
  [{ height: 72 }, "height", 72, "heightInches", "heightInches"],
  [{ bonus: "7" }, "bonus", "7", "a whole number from −100 to 200", undefined],
  [{ bonus: 1.5 }, "bonus", 1.5, "a whole number", undefined],
  [{ speed: -5 }, "speed", -5, "0 to 1000", undefined],
  [{ heightInches: 0 }, "heightInches", 0, "from 1", undefined],
  [{ carriedPounds: Infinity }, "carriedPounds", Infinity, "a number", undefined],
  [{ hitDice: -1 }, "hitDice", -1, "0 to 100", undefined],
  [{ baseAttack: 1.5 }, "baseAttack", 1.5, "a whole number from 0 to 100", undefined],
  [{ grapple: "+7" }, "grapple", "+7", "a whole number from −100 to 200", undefined],
  [{ reflex: 6 }, "reflex", 6, "reflexSave", "reflexSave"],
  [{ npc: 1 }, "npc", 1, "true or false", undefined],
  [{ race: 3 }, "race", 3, "text", undefined],
  [{ size: "smal" }, "size", "smal", "colossal", "small"],
  [{ abilities: { Str: 14 } }, "Str", 14, "str, dex", "str"],
  [{ abilities: { str: NaN } }, "abilities.str", NaN, "0 to 100", undefined],
  [{ ranks: { jump: 1.25 } }, "ranks.jump", 1.25, "whole or half ranks", undefined],
  [{ ranks: { jump: -1 } }, "ranks.jump", -1, "0 to 100", undefined],
  [{ totals: [] }, "totals", [], "a plain object", undefined],
  [{ classes: { rogue: 0 } }, "classes.rogue", 0, "1 to 100", undefined],
  [{ feats: "run" }, "feats", "run", "a list", undefined],
  [{ feats: ["run", null] }, "feats.1", null, "text", undefined],
  [{ armor: "chain-mail" }, "armor", "chain-mail", "full-plate", "chainmail"],
  [{ shield: "bukler" }, "shield", "bukler", "tower", "buckler"],
  [{ armor: { checkPenalty: 4 } }, "armor.checkPenalty", 4, "−50 to 0", undefined],
  [{ armor: { category: "heavy" } }, "armor.checkPenalty", undefined, "give an id", undefined],
  [{ bonuses: [{ skill: "jump" }] }, "bonuses.0.value", undefined, "a whole number", undefined],
  [{ bonuses: [{ skill: "jump", value: 1, lable: "x" }] }, "lable", "x", "label", "label"],
  [7, "the actor", 7, "a plain object", undefined],
])("the actor %o", (actor, ...expected) => {
  expectError(() => check(leap, {}, actor), ...expected);
  expectError(() => skillBonus(leap.skill, actor), ...expected);
});

describe("dice", () => {
  test.each([0, 21, 1.5, "7", undefined])("a die of %s", (die) => {
    expectError(() => check(leap).resolve({ die }), "die", die, "a whole number from 1 to 20");
  });

  test("a missing or misspelt opponent's die", () => {
    expectError(() => check(sneak).resolve({ die: 5 }), "opponentDie", undefined, "1 to 20");
    expectError(() => check(sneak).take(10, { opponent: 5 }), "opponent", 5, "opponentDie", "opponentDie");
  });

  test("a take of neither 10 nor 20", () => {
    expectError(() => check(leap).take(15), "take", 15, "10 or 20");
  });

  test("a seed where dice belong, and dice that roll too high", () => {
    expectError(() => check(leap).roll(42), "dice.roll(20)", undefined, "1 to 20");
    expectError(() => check(leap).roll({ roll: () => 21 }), "dice.roll(20)", 21, "1 to 20");
  });

  test("a bad seed, and a die with no sides", () => {
    expectError(() => seededDice(0.5), "seed", 0.5, "a whole number");
    expectError(() => seededDice(1).roll(0), "sides", 0, "from 1");
  });
});

test("an unknown skill or task names the nearest", () => {
  expect(errorOf(() => srd35.skill("lisen"))).toMatchObject({ field: "skill", value: "lisen", suggestion: "listen" });
  expect(errorOf(() => srd35.task("jump.lep"))).toMatchObject({ field: "task", suggestion: "jump.leap" });
});

test("an id where a task or a skill belongs", () => {
  expectError(() => check("jump.leap"), "task", "jump.leap", ".task(");
  expectError(() => skillBonus("jump"), "skill", "jump", ".skill(");
  expectError(() => skillEffects(undefined), "skill", undefined, ".skill(");
});

test("a number with named values allows both, and says so", () => {
  const mood = { ...number("Mood", { max: 9 }), rows: [{ id: "grumpy", label: "Grumpy", value: 4 }] };
  const { fixed } = sampleSkill({ fixed: { inputs: { mood }, dc: [{ input: "mood" }] } });
  expect(["grumpy", 7].map((value) => check(fixed, { mood: value }).dc.total)).toEqual([4, 7]);
  expectError(() => check(fixed, { mood: "grumy" }), "mood", "grumy", "from 0 to 9 or grumpy", "grumpy");
});

test("the message says it all, and cuts a long value short", () => {
  expect(errorOf(() => check(leap, { conditions: "favourable" })).message).toBe(
    'conditions cannot be "favourable". Did you mean "favorable"? Use normal, favorable, or unfavorable.',
  );
  expect(errorOf(() => check(leap, { kind: "x".repeat(10_000) })).message.length).toBeLessThan(200);
});

test("undefined means omitted", () => {
  expect(check(leap, { kind: undefined }, { bonus: undefined, ranks: { jump: undefined } })).toMatchObject({
    inputs: { kind: "running" },
    bonus: { total: 0 },
  });
});
