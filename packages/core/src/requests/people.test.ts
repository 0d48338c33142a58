import { expect, test } from "vitest";
import { InputError, parseCheck } from "../index.ts";
import { srd35 } from "../srd35/index.ts";

const side = (side, names) => Object.entries(names).map(([id, name]) => ({ id, name, side }));
const PARTY = side("party", {
  mira: "Mira",
  tor: "Tor Ironhand",
  wren: "Wren",
  eowyn: "Éowyn",
  rope: "Rope",
  ash: "Ash",
  will: "Will",
});
const OPPONENTS = side("opponents", {
  hesk: "Captain Hesk",
  g1: "Goblin 1",
  g2: "Goblin 2",
  golem: "Stone golem",
  merchant: "Merchant",
});
const PEOPLE = [...PARTY, ...OPPONENTS];

const idsOf = (cast) => cast.map((each) => each.id ?? each).join(", ");
const summaryOf = ({ task, who, against }) => [task.id, idsOf(who), idsOf(against)];

function readingsOf(text) {
  const read = parseCheck(srd35, text, PEOPLE);
  expect(read.unread).toEqual([]);
  return [read, ...read.others];
}

test.each([
  ["Mira picks a good lock", "open-lock.open", "mira", ""],
  ["Mira and Tor jump 15 ft", "jump.leap", "mira, tor", ""],
  ["mira, IRONHAND & eowyn climb a tree", "climb.climb", "mira, tor, eowyn", ""],
  ["Mira jumps 15 ft, and so does Tor", "jump.leap", "mira, tor", ""],
  ["listen for Mira and Tor", "listen.check", "mira, tor", ""],
  ["climb dc 15 Tor", "climb.check", "tor", ""],
  ["Mira’s spot", "spot.check", "mira", ""],
  ["everyone roll spot", "spot.check", "", ""],
  ["all except Mira and Tor listen", "listen.check", "wren, eowyn, rope, ash, will", ""],
  ["sneak past Captain Hesk", "move-silently.sneak", "", "hesk"],
  ["Wren sneaks past the captain", "move-silently.sneak", "wren", "hesk"],
  ["Hesk is distracted, Wren sneaks past", "move-silently.sneak", "wren", "hesk"],
  ["Mira picks Hesk's pocket", "sleight-of-hand.lift", "mira", "hesk"],
  ["sneak past Hesk's guards", "move-silently.sneak", "", "Hesk's guards"],
  ["Mira's hide vs Hesk's spot", "hide.hide", "mira", "hesk"],
  ["hide from the goblins", "hide.hide", "", "g1, g2"],
  ["hide from goblin 2", "hide.hide", "", "g2"],
  ["is Hesk lying", "sense-motive.detect-lie", "", "hesk"],
  ["the guard bluffs Wren", "bluff.lie", "the guard", "wren"],
  ["the merchant bluffs Wren", "bluff.lie", "merchant", "wren"],
  ["Wren is bluffed by Hesk", "bluff.lie", "hesk", "wren"],
  ["does Hesk hear Wren", "listen.hear-sneaker", "hesk", "wren"],
  ["Mira bluffs Tor", "bluff.lie", "mira", "tor"],
  ["Mira tumbles past Hesk", "tumble.past", "mira", "hesk"],
  ["Tor helps Mira climb", "climb.aid", "tor", ""],
  ["Mira gives Tor first aid", "heal.first-aid", "mira", ""],
  ["Mira disguises herself as Hesk", "disguise.fool", "mira", ""],
  ["what would it take for Wren to sneak past Hesk", "move-silently.sneak", "wren", "hesk"],
  // Names that are also words.
  ["Rope climbs a rope", "climb.climb", "rope", ""],
  ["climb rope", "climb.climb", "", ""],
  ["use rope dc 10", "use-rope.check", "", ""],
  ["Hesk intimidates rope", "intimidate.coerce", "hesk", "rope"],
  ["ash hides from hesk", "hide.hide", "ash", "hesk"],
  ["Will climbs a tree", "climb.climb", "will", ""],
  ["will Mira climb a tree", "climb.climb", "mira", ""],
  ["Mira will climb a tree", "climb.climb", "mira", ""],
  ["listen through a stone wall", "listen.hear", "", ""],
])("%s", (text, ...expected) => {
  expect(readingsOf(text).map(summaryOf)).toEqual([expected]);
});

test("the people come back as they were given, and the rest of the check is read as ever", () => {
  const [{ who, against, inputs, assumed }] = readingsOf("Wren sneaks past the sleeping captain at 30 ft");
  expect(who[0]).toBe(PARTY[2]);
  expect(against[0]).toBe(OPPONENTS[0]);
  expect([inputs, assumed]).toEqual([{ opponentAsleep: true, distanceFeet: 30 }, []]);
});

test("several opponents are counted", () => {
  expect(readingsOf("Mira tumbles past Hesk and the goblins")[0].inputs).toEqual({ earlierFoes: 2 });
});

test("a name that fits two people gives a reading for each", () => {
  expect(readingsOf("sneak past the goblin").map(({ label }) => label)).toEqual([
    "against Goblin 1",
    "against Goblin 2",
  ]);
});

test("terse words that read two ways give both", () => {
  expect(readingsOf("bluff Wren").map(summaryOf)).toEqual([
    ["bluff.check", "wren", ""],
    ["bluff.lie", "", "wren"],
  ]);
  expect(readingsOf("rope climb").map(summaryOf)).toEqual([
    ["climb.check", "rope", ""],
    ["climb.climb", "", ""],
  ]);
});

test.each([
  ["Bob climbs", "Bob"],
  ["sneak past Heks", "Heks"],
  ["sneak past Captain Vorn", "Vorn"],
  ["climb an ash tree", "ash"],
  ["Mira", "Mira"],
])("in %j, %j is unread", (text, word) => {
  expect(parseCheck(srd35, text, PEOPLE).unread).toEqual([word]);
});

test("a request may have 16 names", () => {
  const withNames = (count) => parseCheck(srd35, `${"Mira, ".repeat(count)} climb`, PEOPLE);
  expect(idsOf(withNames(16).who)).toBe("mira");
  expect(() => withNames(17)).toThrow(/at most 16 names/);
});

test.each([["Mira"], [["Mira"]], [[{ id: "m", name: "Mira", side: "ours" }]]])("%j is no list of people", (people) => {
  expect(() => parseCheck(srd35, "climb", people)).toThrow(InputError);
});
