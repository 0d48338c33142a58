// The figures are the 3.5 SRD's, unless a test says otherwise.
import { expect, test } from "vitest";
import { check, parseCheck } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

/** A request that is read whole and in one way only, with its figures. */
function answer(text, ruleset = srd35) {
  const read = parseCheck(ruleset, text);
  expect([read.unread, read.others.map(({ label }) => label)]).toEqual([[], []]);
  const { dc, bonus, opponent } = check(read.task, read.inputs, read.actor);
  return { ...read, id: read.task.id, dc: dc?.total, bonus: bonus.total, opponent: opponent?.total };
}

test.each([
  ["spot +2", "spot.check"],
  ["climb", "climb.check"],
  ["/roll search 1d20+5", "search.check"],
  ["jump +6 take 10 while shaken", "jump.check"],
  ["roll me a bluff at +9", "bluff.check"],
  ["search the desk +5", "search.check"],
])("%s is a plain check with no DC", (text, id) => {
  const read = answer(text);
  expect([read.id, read.inputs.dc, read.assumed]).toEqual([id, undefined, []]);
});

test("every skill's bare name is its plain check, in every ruleset", () => {
  for (const ruleset of [srd30, srd35, knownLands]) {
    for (const { name, id } of ruleset.skills.filter(({ tasks }) => tasks.length > 0)) {
      expect(answer(`${name} +3`, ruleset), name).toMatchObject({ id: `${id}.check`, actor: { bonus: 3 } });
    }
  }
});

test.each([
  ["spot +2 vs +8", "spot.see-hider"],
  ["listen +3 vs move silently +9", "listen.hear-sneaker"],
  ["bluff the guard +7", "bluff.lie"],
  ["intimidate the halfling", "intimidate.coerce"],
  ["against spot +3, hide +8", "hide.hide"],
])("%s gives an opponent, and so is a contest", (text, id) => {
  expect(answer(text).id).toBe(id);
});

test.each([
  // A high jump is DC 4 for each foot.
  ["jump up to a 4 ft ledge +5", { id: "jump.leap", dc: 16 }],
  ["jump onto a 5 ft wall", { id: "jump.leap", dc: 20 }],
  ["leap up 2 ft", { id: "jump.leap", dc: 8 }],
  ["jump off the roof, 30 ft", { id: "jump.down", inputs: { fallFeet: 30 } }],
  ["jump down into a 10 ft pit", { id: "jump.down", inputs: { fallFeet: 10 } }],
  ["open lock +7 without thieves' tools", { id: "open-lock.open", bonus: 5 }],
  ["climb a brick wall without a rope", { dc: 25 }],
  ["change his attitude to helpful +12", { id: "diplomacy.influence", dc: 30 }],
  ["diplomacy hostile -> friendly", { dc: 35 }],
  ["make the hostile orc indifferent", { dc: 25 }],
  ["persuade a friendly innkeeper", { dc: 20 }],
  ["disguise as an elf +5 vs +2", { id: "disguise.fool", bonus: 3, actor: { bonus: 5 } }],
  ["as an elf, disguise as a dwarf", { inputs: { otherRace: true }, actor: { race: "elf" } }],
  ["disguise as a guard +5", { bonus: 5 }],
  ["swim underwater +6", { id: "swim.swim", bonus: 6 }],
  ["walk a tightrope", { id: "balance.narrow", dc: 20 }],
  ["cast a cantrip defensively", { dc: 15 }],
])("the small words of %j count", (text, expected) => {
  expect(answer(text)).toMatchObject(expected);
});

test.each([
  ["hear through the wall", "listen.hear"],
  ["pickpocket the merchant +10 vs +1", "sleight-of-hand.lift"],
  ["check the door for traps", "search.trap"],
  ["is the chest trapped", "search.trap"],
  ["disarm the trap", "disable-device.disable"],
  ["is he lying", "sense-motive.detect-lie"],
  ["lie to the guard", "bluff.lie"],
  ["is anyone hiding", "spot.see-hider"],
  ["hide the letter", "sleight-of-hand.conceal"],
  ["forge a sword", "craft.make"],
  ["forge a letter", "forgery.forge"],
  ["jump over a fence", "jump.leap"],
  ["jump my horse over a fence", "ride.leap"],
])("the action of %j chooses the task", (text, id) => {
  expect(answer(text).id).toBe(id);
});

test("to use a scroll is not to decipher it, although only that has a spell level", () => {
  const { task, unread } = parseCheck(srd35, "use a scroll of a 3rd level spell umd +12");
  expect([task.id, unread]).toEqual(["use-magic-device.use-scroll", expect.arrayContaining(["3rd"])]);
});

test.each([
  ["climb a knotted rope +6 -2", { dc: 5, bonus: 4 }],
  ["jump +6-2", { bonus: 4 }],
  ["hide +9 +2 −1 vs +4 +2", { bonus: 10, opponent: 6 }],
  ["climb +6 with a -2 penalty", { bonus: 4 }],
  ["pick an average lock +7 +2 masterwork tools", { bonus: 9 }],
  ["spot +5 -2 (shaken)", { bonus: 3 }],
  ["str check +3 dc 15 str 16", { bonus: 3 }],
  ["escape the troll's grapple +9 vs +14", { bonus: 9, opponent: 14 }],
  ["wild empathy +7", { bonus: 7 }],
  ["climb, str 16", { bonus: 3 }],
])("each figure of %j counts once", (text, expected) => {
  expect(answer(text)).toMatchObject(expected);
});

test("a skill that has only its plain check does not offer aid", () => {
  expect(answer("intimidate the ogre +6", srd30).id).toBe("intimidate.check");
});

test("3.0 Swim takes 1 off for each 5 lb carried", () => {
  expect(answer("swim +4 carrying 30 lb", srd30).bonus).toBe(-2);
});

test.each([
  // Tumbling is DC 15, and 2 more for each foe after the first.
  ["tumble past the ogre", 15],
  ["tumble past 2 bugbears", 17],
  ["tumble past both ogres", 17],
  ["tumble past the third orc", 19],
  ["tumble past two orcs and an ogre", 19],
  // Soft ground is DC 10, and 1 less for every three creatures.
  ["track 6 goblins", 8],
])("%s is DC %i", (text, dc) => {
  expect(answer(text).dc).toBe(dc);
});

test.each([
  ["intimidate the ogre", "Target's size: Same size"],
  ["track the ogre", "Size of the quarry: Medium quarry"],
  ["climb the statue", "Surface: Narrow holds: a dungeon or ruin wall"],
  ["pick a lock", "Lock: Average lock"],
  ["disguise as a goblin", "Another race: no"],
  ["sneak past 3 goblins", "One check for 3 goblins"],
  ["sneak past the goblin sentry", "Listener's Listen bonus: +0"],
  ["climb a tree +4 in full plate", "The bonus already counts armor"],
])("%s shows what it assumes", (text, assumption) => {
  expect(answer(text).assumed).toContain(assumption);
});

test("nothing is assumed where the request says it", () => {
  expect(answer("pick a good lock +7").assumed).toEqual([]);
  expect(answer("intimidate a large ogre +6").assumed.join()).not.toContain("size");
});

test.each([
  ["pick a superior lock", "superior"],
  ["pick the lock with a hairpin", "hairpin"],
  ["climb the tower in the rain", "rain"],
  ["sneak past the deaf guard", "deaf"],
  ["jump 3 squares", "squares"],
  ["cross the rope bridge", "rope"],
  ["hide standing still", "still"],
  ["str check +5, str 16", "+5"],
  ["swim +6 holding my breath", "+6"],
  ["climb +150 +150 +150", "+150"],
  ["climb +5 with help", "help"],
])("in %j, %j could turn the answer and so is unread", (text, word) => {
  expect(parseCheck(srd35, text).unread).toContain(word);
});

test.each(["attack the goblin", "open the window", "examine the statue", "trip the guard", "run home"])(
  "%j is not taken for a check",
  (text) => {
    expect(parseCheck(srd35, text).unread).not.toEqual([]);
  },
);

test.each([
  ["knowledge arcana dc 15", "Knowledge (arcana)", "arcana"],
  ["arcana dc 15", "Knowledge (arcana)", "arcana"],
  ["know religion +6", "Knowledge (religion)", "religion"],
  ["craft (pottery) +5", "Craft (pottery)", "pottery"],
])("%s keeps its field", (text, name, specialty) => {
  const { task, inputs, label } = answer(text);
  expect([task.skill.name, inputs.specialty, label]).toEqual([name, specialty, expect.stringContaining(name)]);
});

test.each([
  ["how many ranks to always tumble past a foe", { id: "tumble.past" }],
  ["what would it take to pick a good lock", { id: "open-lock.open", dc: 30 }],
  ["what would help me climb a brick wall", { id: "climb.climb", dc: 25 }],
  ["how high does my jump need to be to clear 20 ft", { id: "jump.leap", dc: 20 }],
  ["how many ranks to take 10 on a good lock", { id: "open-lock.open", take: 10 }],
])("%s asks what would help", (text, expected) => {
  expect(answer(text)).toMatchObject({ ...expected, asksWhatHelps: true });
});

test.each([
  "how long does it take to pick a lock",
  "what do I need to roll to climb a tree",
  "how do I help him climb",
])("%s does not", (text) => {
  expect(answer(text).asksWhatHelps).toBe(false);
});
