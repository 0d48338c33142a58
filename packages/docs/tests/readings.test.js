import { expect, test } from "vitest";
import { BULLETS, readingsOf } from "../lib/readings.ts";
import { describeTask } from "../lib/reference/task.ts";
import { RULESETS, rulesetWithId } from "../lib/rulesets.ts";
import { SYNERGY_LISTS } from "../lib/synergy-lists.ts";

const readingsIn = (rulesetId, skillId) =>
  readingsOf(rulesetWithId(rulesetId), rulesetWithId(rulesetId).skill(skillId));

test("every bullet in the readings folder is on some skill's page", () => {
  const printed = RULESETS.flatMap((ruleset) =>
    [...ruleset.skills, ruleset.skill("ability")].map((skill) => Object.values(readingsOf(ruleset, skill))),
  ).join();
  const unseen = BULLETS.filter(({ text }) => !printed.includes(text.replace(/^Left to the DM: (.*)\.$/, "$1")));
  expect(unseen).toEqual([]);
});

test.each([
  [
    "known-lands",
    "perception",
    /^Whatever always helped Listen or Spot.*unseen creature by ear.*hawk or an owl/,
    /near an/,
  ],
  ["known-lands-30", "spellcraft", /Magic is unfamiliar/, /manifester/],
  ["known-lands", "bluff", /campaign's rule for a lie/, /reluctant|A tie/],
  ["srd35", "bluff", /reluctant.*A tie in a feint/, /campaign|Our sources/],
  ["known-lands-30", "pick-pocket", /An NPC thief/, /must beat|Dexterity/],
])("%s %s has its own readings, and no other's", (rulesetId, skillId, own, others) => {
  const text = Object.values(readingsIn(rulesetId, skillId)).flat().join(" ");
  expect(text).toMatch(own);
  expect(text).not.toMatch(others);
});

test("what is left to the DM is one sentence, apart from the readings", () => {
  const { readings, leftToDm } = readingsIn("srd30", "knowledge");
  expect(leftToDm).toBe("how hard a question is, and which field covers it; the time");
  expect(readings.join()).not.toContain("Left to");
});

test.each(["search.trap", "search.magic-trap"])("the entry of %s names the cleric with find traps", (id) => {
  for (const ruleset of RULESETS) expect(describeTask(ruleset.task(id)).summary).toMatch(/cleric.*find traps/);
});

const pairs = (groups) => groups.flatMap(({ name, links }) => links.map((link) => [name, link.name]));

test("the two lists of synergies hold the same pairs", () => {
  for (const { given, gained } of SYNERGY_LISTS) {
    const turnedRound = pairs(gained).map((pair) => pair.toReversed());
    expect(turnedRound.sort()).toEqual(pairs(given).sort());
  }
});

test.each([
  ["srd30", "Bluff", ["Diplomacy", "Disguise", "Innuendo", "Intimidate", "Pick Pocket"]],
  ["srd35", "Bluff", ["Diplomacy", "Disguise", "Intimidate", "Sleight of Hand"]],
  ["srd35", "Handle Animal", ["Ride", "Wild Empathy"]],
  ["srd35", "Knowledge (psionics)", ["Psicraft"]],
  ["known-lands", "Knowledge (psionics)", ["Spellcraft"]],
])("in %s, 5 ranks in %s help %j", (id, giver, gainers) => {
  const { given } = SYNERGY_LISTS.find(({ rulesetId }) => rulesetId === id);
  expect(given.find(({ name }) => name === giver).links.map(({ name }) => name)).toEqual(gainers);
});
