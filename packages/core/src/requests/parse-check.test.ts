import { expect, test } from "vitest";
import { loadHouseRules } from "../house-rules/index.ts";
import { check, InputError, parseCheck } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

test.each([
  ["climb a slippery brick wall, +5", "climb.climb", { surface: "rough", slippery: true }, { bonus: 5 }],
  ["climb a brick wall that isn't slippery", "climb.climb", { surface: "rough", slippery: false }, {}],
  [
    "climb in full plate str 16 5 ranks",
    "climb.check",
    {},
    { armor: "full-plate", abilities: { str: 16 }, ranks: { climb: 5 } },
  ],
  ["help climb +3", "climb.aid", {}, { bonus: 3 }],
  ["pick an amazing lock without thieves' tools", "open-lock.open", { lock: "amazing", tools: "improvised" }, {}],
  ["pick the lock +9 DC 25", "open-lock.check", { dc: 25 }, { bonus: 9 }],
  ["listen through two doors at 9 m +4", "listen.hear", { doors: 2, distanceFeet: 30 }, { bonus: 4 }],
  ["hide +8 vs spot +3 at 40 ft", "hide.hide", { opponentBonus: 3, distanceFeet: 40 }, { bonus: 8 }],
  ["spot +5 vs hide +8", "spot.see-hider", { opponentBonus: 8 }, { bonus: 5 }],
  ["move silent at full speed in full plate", "move-silently.sneak", { pace: "full" }, { armor: "full-plate" }],
  ["jump a 10 ft gap with no running start", "jump.leap", { kind: "standing", distanceFeet: 10 }, {}],
  ["cross a 30 cm beam with a 6 m drop", "balance.narrow", { widthInches: 12, fallFeet: 20 }, {}],
  ["follow tracks, trail 2 days old", "survival.follow-tracks", { trailAgeHours: 48 }, {}],
  ["craft +10 DC 15", "craft.check", { dc: 15 }, { bonus: 10 }],
  ["UMD wand +10", "use-magic-device.use-wand", {}, { bonus: 10 }],
  ["strength check dc 15 +3", "ability.check", { ability: "str", dc: 15, checkModifier: 3 }, {}],
])("%s is read whole", (text, id, inputs, actor) => {
  const read = parseCheck(srd35, text);
  expect([read.task.id, read.inputs, read.actor, read.unread]).toEqual([id, inputs, actor, []]);
});

test.each([
  ["climb a knotted rope blorp", ["blorp"]],
  ["climb 7", ["7"]],
  ["climb - 7", ["- 7"]],
  ["climb in a +1 chain shirt", ["+1"]],
  ["climb a wall without a rope", ["without", "rope"]],
  ["listen at 1,000 ft", ["1,000 ft"]],
  ["listen through doors", ["doors"]],
  ["listen, no heavy rain", ["no", "heavy", "rain"]],
  ["diplomcy +5", ["diplomcy"]],
])("%s names what it did not understand", (text, unread) => {
  expect(parseCheck(srd35, text).unread).toEqual(unread);
});

test.each([
  ["climb while shaken and sickened +4", ["shaken", "sickened"]],
  ["climb while raging", ["rage"]],
  ["hide with a cloak of elvenkind", ["cloak-of-elvenkind"]],
  ["climb +4 with 2 negative levels", ["negative-level:2"]],
  ["swim, 3 points of Strength damage", ["str-damage:3"]],
  ["tumble with gloves of Dexterity +2", ["gloves-of-dexterity:2"]],
  ["balance with greater heroism and cat's grace", ["greater-heroism", "cats-grace"]],
  ["climb with inspire competence", ["inspire-competence:climb"]],
  ["jump with the jump spell at caster level 5", ["jump:5"]],
  ["hide in shadow armor", ["shadow"]],
])("%s names what affects the actor", (text, ids) => {
  const { actor, unread } = parseCheck(srd35, text);
  expect([actor.affectedBy?.toSorted(), unread]).toEqual([ids.toSorted(), []]);
});

test.each([
  "hide in shadow",
  "jump a 10 ft gap",
  "dead body, search it",
  "spot an invisible creature",
  "heal a dying friend",
  "sneak past a blinded guard",
  "climb, not shaken",
])("in %j nothing affects the actor", (text) => {
  expect(parseCheck(srd35, text).actor).toEqual({});
});

test("a bonus may or may not hold a worn item, so both readings are given", () => {
  const read = parseCheck(srd35, "hide +7 with a cloak of elvenkind");
  expect([read, ...read.others].map(({ task, inputs, actor }) => check(task, inputs, actor).bonus.total)).toEqual([
    12, 7,
  ]);
});

test("a measure that another takes the place of is unread in that reading", () => {
  const { others } = parseCheck(srd35, "balance on a narrow surface, 1 ft, 20 ft");
  expect(others).toMatchObject([{ inputs: { fallFeet: 1 }, unread: ["20 ft"] }]);
});

test("two rows that fit are both given", () => {
  const read = parseCheck(srd35, "climb a rough wall");
  expect([read, ...read.others].map(({ task, inputs }) => check(task, inputs).dc.total)).toEqual([25, 10]);
  expect(parseCheck(srd35, "climb a brick wall take 10")).toMatchObject({ take: 10, others: [] });
});

test("a word for several rows gives each, the default first", () => {
  const read = parseCheck(srd35, "Climb a wall");
  expect([read, ...read.others].map(({ task, inputs }) => check(task, inputs).dc.total)).toEqual([20, 10, 21, 30]);
});

test("a house rule's own rows and skills are read", () => {
  const rules = loadHouseRules({
    format: 1,
    name: "Greyfen",
    extends: "srd35",
    newSkills: { Sailing: { ability: "wis" } },
    rename: { "Decipher Script": "Linguistics" },
    skills: { Climb: { rows: { surface: { palisade: { label: "Bog oak palisade", value: 18 } } } } },
  });
  const read = (text) => {
    const { task, inputs, actor, unread } = parseCheck(rules, text);
    const { dc, bonus } = check(task, inputs, actor);
    return [task.skill.name, dc.total, bonus.total, unread];
  };
  expect(read("climb a bog oak palisade +3")).toEqual(["Climb", 18, 3, []]);
  expect(read("sailing +6 DC 17 while shaken")).toEqual(["Sailing", 17, 4, []]);
  expect(read("linguistics +9 DC 25")).toEqual(["Linguistics", 25, 9, []]);
});

test("each ruleset is read in its own words", () => {
  expect(parseCheck(srd30, "swim with 20 kg gear").inputs).toEqual({ gearPounds: 40 });
  expect(parseCheck(knownLands, "tumble past a foe +8 reflex score 15").inputs).toEqual({ reflexScore: 15 });
});

test.each(["order a pizza", "buy a horse", "roll 2d6+3", ""])("%j is no check", (text) => {
  expect(parseCheck(srd35, text).task).toBeUndefined();
});

test("a request may have 300 characters", () => {
  expect(parseCheck(srd35, "climb".padEnd(300)).task.id).toBe("climb.check");
  expect(() => parseCheck(srd35, "climb".padEnd(301))).toThrow(InputError);
});

test.each([
  ["sneak past the guard, his listen is +3", "move-silently.sneak", { opponentBonus: 3 }, {}],
  ["hide, the guard's spot is +4, my bonus +9", "hide.hide", { opponentBonus: 4 }, { bonus: 9 }],
  ["pickpocket her +6 (her spot is +2)", "sleight-of-hand.lift", { opponentBonus: 2 }, { bonus: 6 }],
  ["Tor is at the door, his listen is +2", "listen.hear", { doors: 1 }, { bonus: 2 }],
  ["climb a chimney to brace against, +4", "climb.climb", { chimney: true }, { bonus: 4 }],
  [
    "diplomacy from unfriendly to indifferent",
    "diplomacy.influence",
    { attitude: "unfriendly", goal: "indifferent" },
    {},
  ],
  ["open an avg lock", "open-lock.open", { lock: "average" }, {}],
])("each fact of %s goes where it belongs", (text, id, inputs, actor) => {
  const read = parseCheck(srd35, text);
  expect([read.task.id, read.inputs, read.actor]).toEqual([id, inputs, actor]);
});

test.each([
  ["climb a rope with a wall to brace against", 5],
  ["climb a wall with a rope", 5],
  ["climb a knotted rope with a wall to brace against", 0],
  ["climb a rope with no wall", 15],
])("%s is DC %i in both editions", (text, dc) => {
  for (const ruleset of [srd30, srd35]) {
    const { task, inputs } = parseCheck(ruleset, text);
    expect(check(task, inputs).dc.total).toBe(dc);
  }
});

test.each([
  ["Mira is on watch, her spot is +4", "spot.see-hider"],
  ["Mira keeps watch, her listen is +4", "listen.hear-sneaker"],
])("%s looks out for whoever is coming", (text, id) => {
  for (const ruleset of [srd30, srd35]) {
    const { task, inputs, actor, unread } = parseCheck(ruleset, text);
    expect([task.id, inputs, actor, unread]).toEqual([id, {}, { bonus: 4 }, ["Mira"]]);
  }
});

test.each(["63 ㎡", "63 m²", "63 ft2", "63 ft^2", "63 m/s", "63 ㎧", "6³ ft"])("%s is no height", (measure) => {
  const { task, inputs, unread } = parseCheck(srd35, `jump down ${measure}`);
  expect([task.id, inputs]).toEqual(["jump.down", {}]);
  expect(unread.join("")).toContain(measure.slice(-1));
});

test("a sign for a plain unit is read as that unit", () => {
  expect(parseCheck(srd35, "jump down 600 ㎝").inputs).toEqual({ fallFeet: 20 });
});

test.each([
  ["how long to pick a lock", "open-lock.open"],
  ["how fast can I climb", "climb.climb"],
  ["how difficult is it to disable a device", "disable-device.disable"],
  ["how far can I swim", "swim.swim"],
])("%s asks, and states nothing", (text, id) => {
  const { task, inputs, unread } = parseCheck(srd35, text);
  expect([task.id, inputs, unread]).toEqual([id, {}, []]);
});

test.each([
  ["track an orc", "Follow tracks"],
  ["get out of a grapple", "Escape a grapple"],
  ["escape handcuffs", "Escape manacles, a net or a spell"],
  ["find food in the wilderness", "Live off the land"],
  ["cure poison", "Treat poison"],
  ["ride a horse in combat", "Control a mount in battle"],
  ["see an invisible enemy", "Notice an invisible creature"],
])("%s finds its task in both editions", (text, name) => {
  expect([srd30, srd35].map((ruleset) => parseCheck(ruleset, text).task.name)).toEqual([name, name]);
});

test("a bonus after the opposing skill, with no owner, is offered both ways", () => {
  const read = parseCheck(srd35, "hide, spot +4");
  const ofHide = [read, ...read.others].filter(({ task }) => task.id === "hide.hide");
  expect(ofHide.map(({ inputs, actor }) => [inputs, actor])).toEqual([
    [{ opponentBonus: 4 }, {}],
    [{}, { bonus: 4 }],
  ]);
});

test.each([
  ["tell a lie", "bluff.lie"],
  ["tell if someone is lying", "sense-motive.detect-lie"],
  ["tell if this document is fake", "forgery.detect"],
  ["tell whether he is charmed", "sense-motive.sense-enchantment"],
])("to tell if is to detect: %s", (request, taskId) => {
  expect(parseCheck(srd35, request)).toMatchObject({ task: { id: taskId }, unread: [] });
});
