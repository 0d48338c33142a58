import { expect, test } from "vitest";
import { bonusNeeded, InputError } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd35 } from "../srd35/index.ts";
import { house } from "../testing/house-rules.ts";

const AIMS = [{ chance: 0.5 }, { chance: 1 }, { take: 10 }, { take: 20 }];
const needed = (task, inputs, actor = {}, opponent = undefined) =>
  AIMS.map((aim) => bonusNeeded(task, inputs, actor, aim, opponent));
const open = srd35.task("open-lock.open");

test("a good lock is DC 30, even for one who has yet to train", () => {
  expect(needed(open, { lock: "good" })).toEqual([19, 29, 20, 10]);
});

test("the total holds tools and aid", () => {
  expect(needed(open, { lock: "good", tools: "masterwork", helpers: 1 }, { bonus: 3 })).toEqual([19, 29, 20, 10]);
});

test("a chance between two faces needs the better, and one that floats hold a hair over does not", () => {
  const at = (chance) => bonusNeeded(open, { lock: "good" }, {}, { chance });
  expect([at(0.1 + 0.2), at(0.301), at(0.001)]).toEqual([15, 16, 10]);
});

test("no bonus makes a forbidden take, passes a ban, or beats nothing", () => {
  expect(needed(srd35.task("tumble.past"), {})).toEqual([4, 14, undefined, undefined]);
  expect(needed(open, { tools: "none" })).toEqual(Array(4).fill(undefined));
  expect(needed(srd35.task("profession.earn"), {})).toEqual(Array(4).fill(undefined));
});

test("any bonus will do where no roll is needed", () => {
  expect(bonusNeeded(srd35.task("climb.climb"), {}, { affectedBy: ["spider-climb"] }, { chance: 1 })).toBe(-Infinity);
});

test("an ability check has a total too", () => {
  expect(needed(srd35.task("ability.break"), { object: "good-door" })).toEqual([7, 17, 8, -2]);
});

test("against a die, a take must match the opponent's 20, with the higher modifier winning the tie", () => {
  const guard = { actor: { totals: { spot: 5 } }, ruleset: srd35 };
  expect(needed(srd35.task("hide.hide"), {}, {}, guard).slice(0, 3)).toEqual([5, 24, 15]);
});

test("a rival who acts in the same task keeps their own bonus", () => {
  const runner = { abilities: { con: 14 } };
  const rival = { actor: runner, ruleset: srd35 };
  expect(needed(srd35.task("ability.long-chase"), {}, runner, rival).slice(0, 2)).toEqual([2, 21]);
});

test("an NPC who does not roll needs a bonus of its own, and has no take", () => {
  // The player meets 10 + the NPC's bonus with +5 and a die of 1 to 20.
  expect(needed(knownLands.task("hide.hide"), { opponentBonus: 5 }, { npc: true })).toEqual([
    6,
    16,
    undefined,
    undefined,
  ]);
});

test("where a natural 1 fails, only a take is certain", () => {
  expect(needed(house({ natural1: "fails" }).task("open-lock.open"), { lock: "good" })).toEqual([
    19,
    undefined,
    20,
    10,
  ]);
});

test.each([undefined, {}, 10, { take: 15 }, { chance: 75 }, { take: 10, chance: 1 }, { odds: 1 }])(
  "refuses the aim %j",
  (aim) => {
    expect(() => bonusNeeded(open, {}, {}, aim)).toThrow(InputError);
  },
);
