import { expect, test } from "vitest";
import { check } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

const climbBonus = (actor, ruleset = srd35) => check(ruleset.task("climb.climb"), {}, actor).bonus.total;

const climber = () => ({
  ranks: { climb: 4 },
  abilities: { str: 14 },
  feats: ["skill-focus:climb"],
  bonuses: [{ skill: "climb", value: 1 }],
});

// 4 ranks, +2 for Strength, +3 for Skill Focus and +1 make +10.
test.each([
  ["a rank", (actor) => actor.ranks.climb++, 11],
  ["a score, removed", (actor) => delete actor.abilities.str, 8],
  ["a feat, added", (actor) => actor.feats.push("athletic"), 12],
  ["a feat, removed", (actor) => actor.feats.pop(), 7],
  ["a bonus", (actor) => actor.bonuses[0].value++, 11],
  ["a new field", (actor) => Object.assign(actor, { race: "halfling" }), 12],
  ["the last field, removed", (actor) => delete actor.bonuses, 9],
])("a change to %s between two checks of one actor counts", (_, change, total) => {
  const actor = climber();
  expect(climbBonus(actor)).toBe(10);
  change(actor);
  expect(climbBonus(actor)).toBe(total);
});

test("one actor is read afresh by each ruleset", () => {
  const actor = { ranks: { "wilderness-lore": 4 } };
  const ranksIn = (ruleset) => check(ruleset.task("survival.check"), {}, actor).bonus.total;
  expect([srd30, srd35, srd30].map(ranksIn)).toEqual([4, 4, 4]);
});

test("an actor that goes bad after a check is refused, even one that holds itself", () => {
  const actor = climber();
  climbBonus(actor);
  actor.ranks.climb = actor;
  expect(() => climbBonus(actor)).toThrow("ranks.climb");
});
