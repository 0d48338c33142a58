import { expect, test } from "vitest";
import { check } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { RULESETS, situationsOf } from "../testing/every-task.ts";
import { house } from "../testing/house-rules.ts";

const assumed = (ruleset, id, inputs, actor) => check(ruleset.task(id), inputs, actor).assumptions;

test.each([srd30, srd35])("$id assumes a rogue only at a trap that needs one", (ruleset) => {
  const wizard = { totals: { search: 12 } };
  expect(assumed(ruleset, "search.magic-trap", {}, wizard)).toEqual(["a rogue"]);
  expect(assumed(ruleset, "search.trap", { dc: 25 }, wizard)).toEqual(["a rogue"]);
  expect(assumed(ruleset, "search.trap", { dc: 25, stonework: true }, wizard)).toEqual(["a dwarf"]);
  expect(assumed(ruleset, "search.trap", { dc: 20, stonework: true }, wizard)).toEqual([]);
  expect(assumed(ruleset, "search.trap", { dc: 20 }, wizard)).toEqual([]);
  expect(assumed(ruleset, "search.trap", { dc: 25 }, { ...wizard, classes: { rogue: 1 } })).toEqual([]);
  expect(assumed(ruleset, "search.trap", { dc: 25 }, { ...wizard, classes: { wizard: 1 } })).toEqual([]);
});

test.each(
  [
    [srd30, "jump.leap", { distanceFeet: 10 }, { bonus: 5 }, ["speed 30 ft"]],
    [srd30, "jump.leap", { distanceFeet: 10 }, { bonus: 5, speed: 20 }, []],
    [srd30, "jump.leap", { distanceFeet: 20 }, { bonus: 5 }, ["no cap from height", "speed 30 ft"]],
    [srd35, "jump.leap", { distanceFeet: 10 }, { ranks: { jump: 5 } }, ["speed 30 ft"]],
    // A printed total already holds the modifier for speed.
    [srd35, "jump.leap", { distanceFeet: 10 }, { bonus: 5 }, []],
    [srd35, "survival.follow-tracks", { ground: "firm" }, { bonus: 5 }, ["the Track feat"]],
    [srd35, "survival.follow-tracks", { ground: "soft" }, { bonus: 5 }, []],
    [srd35, "decipher-script.avoid-false-conclusion", {}, { bonus: 5 }, ["Wisdom 10"]],
    [srd35, "balance.narrow", {}, { ranks: { balance: 5 }, carriedPounds: 50 }, ["Strength 10"]],
    [srd35, "disable-device.disable", {}, { bonus: 9 }, []],
    [srd35, "disable-device.disable", {}, { bonus: 10 }, ["a rogue"]],
    [srd35, "autohypnosis.recall", {}, { bonus: 5 }, ["a base DC of 15"]],
    [knownLands, "tumble.past", { reflexBonus: 3 }, { bonus: 5 }, ["a save-score base of 12"]],
    [knownLands, "tumble.past", { reflexScore: 15 }, { bonus: 5 }, []],
    [house({ extends: "known-lands", saveScoreBase: 11 }), "tumble.past", { reflexBonus: 3 }, { bonus: 5 }, []],
    [house({ tasks: { "autohypnosis.recall": { dc: 12 } } }), "autohypnosis.recall", {}, { bonus: 5 }, []],
  ].map(([ruleset, id, inputs, actor, guesses]) => ({ ruleset, id, inputs, actor, guesses })),
)("$ruleset.id $id with $inputs and $actor assumes $guesses", ({ ruleset, id, inputs, actor, guesses }) => {
  expect(assumed(ruleset, id, inputs, actor)).toEqual(guesses);
});

test.each(RULESETS)("$id words each guess in two to five words, and has words for each assumed term", ({ tasks }) => {
  for (const task of tasks) {
    const guesses = situationsOf(task).flatMap((inputs) => check(task, inputs, { bonus: 5 }).assumptions);
    const ofTerms = [...task.dc, ...task.bonus].filter((term) => term.assumed).map(({ assumes }) => assumes);
    for (const guess of new Set([...guesses, ...ofTerms])) expect(guess, task.id).toMatch(/^\S+( \S+){1,4}$/);
  }
});

test.each([
  ["the higher modifier", srd35, "move-silently.sneak", { bonus: 3 }, 8, "opponent"],
  ["the higher modifier", srd35, "move-silently.sneak", { bonus: 8 }, 3, "actor"],
  ["a reroll", srd35, "move-silently.sneak", { bonus: 5 }, 5, undefined],
  ["a thief, whom the victim must beat", srd30, "pick-pocket.lift", { bonus: 3 }, 8, "actor"],
  ["a target, whom a feint must beat", srd35, "bluff.feint", { bonus: 8 }, 3, "opponent"],
  ["the player, who need only meet a DC", knownLands, "move-silently.sneak", { bonus: 3 }, 8, "actor"],
  ["the player, who need only meet a DC", knownLands, "move-silently.sneak", { bonus: 8, npc: true }, 3, "opponent"],
])("a tie goes to %s", (_, ruleset, id, actor, opponentBonus, winner) => {
  expect(check(ruleset.task(id), { opponentBonus }, actor).tieGoesTo).toBe(winner);
});

test("a tie goes to nobody where nobody resists", () => {
  expect(check(srd35.task("climb.climb")).tieGoesTo).toBeUndefined();
});
