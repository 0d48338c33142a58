// Requests whose words also belong to some other task. The figures are the 3.5 SRD's.
import { describe, expect, test } from "vitest";
import { check, parseCheck } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

/** A request that is read whole and in one way only. */
function answer(text, ruleset = srd35) {
  const read = parseCheck(ruleset, text);
  expect([read.unread, read.others.map(({ label }) => label)]).toEqual([[], []]);
  return { ...read, id: read.task.id, dc: check(read.task, read.inputs, read.actor).dc?.total };
}

describe.each([srd30, srd35])("$id", (ruleset) => {
  test.each([
    // A saying counts whole, and its words do not count alone.
    ["make friends with the miller", "diplomacy.influence"],
    ["talk the ferryman into letting us go", "diplomacy.influence"],
    ["fast talk the ferryman", "bluff.lie"],
    ["untie myself", "escape-artist.escape-ropes"],
    ["is the queen under a spell", "sense-motive.sense-enchantment"],
    ["walk on ice", "balance.uneven"],
    // A skill that is named keeps a place to look in, and gives up only what another task seeks.
    ["search the wall", "search.check"],
    ["search the ceiling +4", "search.check"],
    ["search the wall of the crypt", "search.check"],
    ["spot the forgery", "forgery.detect"],
    // A mount makes a jump one of Ride, unless it is in the way.
    ["jump over the pony", "jump.leap"],
    ["my horse leaps the fence", "ride.leap"],
    ["how far can my horse jump", "ride.leap-distance"],
    ["leap onto my horse", "ride.fast-mount"],
    ["jump off my horse", "ride.fast-mount"],
    ["jump off the roof", "jump.down"],
    ["push my horse on a forced march", "handle-animal.push"],
  ])("%s is %s", (text, id) => expect(answer(text, ruleset).id).toBe(id));
});

test.each([
  // A forced march is DC 10, and 2 more for each hour past the eighth.
  ["forced march for 10 hours", { id: "ability.forced-march", dc: 14 }],
  ["run away from the ogre", { id: "ability.chase", inputs: { side: "fleeing" }, against: ["the ogre"] }],
  ["run from the guards", { id: "ability.chase", inputs: { side: "fleeing" } }],
  ["run down the stairs", { id: "balance.run-downhill" }],
  ["hold out against thirst", { id: "ability.resist-thirst" }],
  ["go without water for 2 days", { id: "ability.resist-thirst", inputs: { hoursWithout: 48 } }],
  ["no food for 5 days", { id: "ability.resist-hunger", inputs: { daysWithout: 5 } }],
  ["search for water", { id: "survival.forage" }],
  ["how far can I see in a swamp", { id: "spot.encounter", inputs: { landscape: "swamp" } }],
  ["how far can I jump", { id: "jump.leap" }],
  // A long jump is DC 1 for each foot, and the ditch is no fall.
  ["jump my horse over a 10 ft ditch", { id: "ride.leap-distance", dc: 10 }],
  ["pick the lock, good quality", { dc: 30 }],
  ["swim in the water", { assumed: ["Water: Calm water"] }],
])("%s", (text, expected) => expect(answer(text)).toMatchObject(expected));

test("to be dying of thirst is not to be dying", () => {
  const { id, actor } = answer("dying of thirst");
  expect([id, actor]).toEqual(["ability.resist-thirst", {}]);
});

test("a word for the tools is not theirs where it describes something else", () => {
  // A masterwork part is DC 20.
  expect(answer("craft a masterwork axe").inputs).toEqual({ item: "masterwork-weapon" });
  expect(parseCheck(srd35, "pick a masterwork lock")).toMatchObject({ unread: ["masterwork"] });
  expect(answer("pick a lock with masterwork tools").inputs).toEqual({ tools: "masterwork" });
});

test("what another use of the skill is named for is not passed over", () => {
  expect(parseCheck(srd35, "untie the knot").unread).toEqual(["knot"]);
});

test("a name that may be a specialty shows which one is assumed", () => {
  expect(answer("play the harp for tips +9").assumed).toEqual(["Specialty: Best known"]);
});

test.each([
  ["climb +4 with a rope, no wall", 15],
  ["climb a knotted rope without a wall", 5],
  ["climb a brick wall, no rope", 25],
])("what is ruled out leaves the task as it is: %s", (text, dc) =>
  expect(answer(text)).toMatchObject({ id: "climb.climb", dc }),
);
