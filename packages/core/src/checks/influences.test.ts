import { describe, expect, test } from "vitest";
import { carryingCapacity, check, InputError, skillBonus } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

const bonusIn = (skill, actor, ruleset = srd35) => skillBonus(ruleset.skill(skill), actor);
/** What some entries add to a printed total. */
const gain = (skill, affectedBy, actor = {}, ruleset = srd35) =>
  bonusIn(skill, { bonus: 0, ...actor, affectedBy }, ruleset).total;
const attempt = (task, affectedBy, inputs = {}, actor = {}, ruleset = srd35) =>
  check(ruleset.task(task), inputs, { bonus: 0, ...actor, affectedBy });

test.each([
  ["climb", ["shaken", "sickened"], -4],
  ["climb", ["shaken", "frightened", "panicked"], -2],
  ["climb", ["shaken", "shaken"], -2],
  ["climb", ["fatigued", "exhausted"], -3],
  ["climb", ["negative-level:2", "negative-level"], -3],
  ["climb", ["blinded"], -4],
  ["search", ["blinded"], -4],
  ["listen", ["blinded"], 0],
  ["listen", ["heroism", "good-hope", "prayer"], 3],
  ["listen", ["heroism", "greater-heroism"], 4],
  ["climb", ["rage", "bulls-strength"], 4],
  ["climb", ["divine-power", "bulls-strength"], 3],
  ["hide", ["enlarge-person", "righteous-might"], -4],
  ["hide", ["reduce-person"], 5],
  ["jump", ["jump:4"], 10],
  ["jump", ["jump:5"], 20],
  ["jump", ["jump:9", "jump:8"], 30],
  ["jump", ["haste", "expeditious-retreat"], 12],
  ["jump", ["slow"], -6],
  ["disguise", ["disguise-self", "veil"], 10],
  ["survival", ["mind-fog"], -10],
  ["climb", ["spider-climb"], 8],
  // Strength +6 is +3, and a check penalty of −8 counts twice.
  ["swim", ["iron-body"], -13],
  ["bluff", ["glibness"], 0],
  ["knowledge:arcana", ["inspire-competence:knowledge:arcana"], 2],
  ["knowledge:nature", ["inspire-competence:knowledge:arcana"], 0],
])("3.5 %s with %j is %i", (skill, affectedBy, expected) => {
  expect(gain(skill, affectedBy)).toBe(expected);
});

test.each([
  ["jump", ["jump"], 30],
  ["climb", ["bulls-strength:5"], 2],
  ["concentration", ["bears-endurance:4"], 2],
  ["hide", ["cloak-of-elvenkind", "shadow"], 20],
  ["bluff", ["circlet-of-persuasion"], 2],
  ["wilderness-lore", ["heroism"], 2],
])("3.0 %s with %j is %i", (skill, affectedBy, expected) => {
  expect(gain(skill, affectedBy, {}, srd30)).toBe(expected);
});

test("3.0 cites 3.5 for what it borrows, and its own book for its own figures", () => {
  const { lines } = bonusIn("hide", { bonus: 0, affectedBy: ["shaken", "shadow"] }, srd30);
  expect(lines.slice(1).map(({ cite }) => cite)).toEqual(["3.5 SRD, Conditions", "3.0 SRD, Magic Items"]);
});

describe("ability scores", () => {
  test.each([
    [10, 2],
    [11, 3],
    [19, 3],
    [20, 4],
  ])("rage at barbarian level %i adds %i to Climb", (barbarian, expected) => {
    expect(gain("climb", ["rage"], { classes: { barbarian } })).toBe(expected);
  });

  test("an odd change turns on the score, and says so where none is given", () => {
    expect([14, 15].map((str) => gain("climb", ["str-damage:1"], { abilities: { str } }))).toEqual([-1, 0]);
    const notesFor = (id) => bonusIn("climb", { bonus: 0, affectedBy: [id] }).notes;
    expect(notesFor("str-damage:1")).toEqual(["No Strength was given, so this assumes 10."]);
    expect(notesFor("str-damage:2")).toEqual([]);
    expect(gain("climb", ["str-damage:14"])).toBe(-7);
  });

  test("a spell's penalty stops at 1, and damage at 0", () => {
    const weak = { abilities: { str: 6 } };
    expect(attempt("climb.climb", ["ray-of-enfeeblement:11"], {}, weak).blocked).toBeUndefined();
    expect(attempt("climb.climb", ["str-damage:5"], {}, weak).blocked).toBeUndefined();
    expect(attempt("climb.climb", ["str-damage:6"], {}, weak).blocked?.reason).toMatch(/^Strength 0/);
  });

  test("a score holds its item, so a spell adds only the difference", () => {
    const gloved = (bonus) => ({ abilities: { dex: 18 }, magicItems: [`gloves-of-dexterity:${bonus}`] });
    expect([2, 4, 6].map((bonus) => gain("hide", ["cats-grace"], gloved(bonus)))).toEqual([1, 0, 0]);
  });

  test("lost Strength makes a load heavier, under a printed total too", () => {
    // 50 lb is light at Strength 14, and medium at 12: −1, −3 for the load, and −6 for a speed of 20.
    const actor = { abilities: { str: 14 }, carriedPounds: 50 };
    expect(gain("jump", ["fatigued"], actor)).toBe(-10);
    expect(carryingCapacity(srd35, { ...actor, affectedBy: ["fatigued"] }).lightPounds).toBe(43);
  });
});

describe("speed", () => {
  const speedOf = (actor, ruleset = srd35) =>
    4 * check(ruleset.task("swim.swim"), {}, { bonus: 20, ...actor }).resolve({ die: 10 }).outcome.feet;

  test.each([
    [{ race: "halfling", affectedBy: ["haste"] }, 40],
    [{ armor: "full-plate", affectedBy: ["haste"] }, 40],
    [{ armor: "full-plate", affectedBy: ["expeditious-retreat"] }, 40],
    [{ armor: "full-plate", speed: 20, affectedBy: ["expeditious-retreat"] }, 40],
    [{ classes: { monk: 6 }, affectedBy: ["longstrider"] }, 50],
    [{ classes: { barbarian: 1 }, affectedBy: ["longstrider"] }, 50],
    [{ magicItems: ["boots-of-striding-and-springing"] }, 40],
    [{ speed: 50, magicItems: ["boots-of-striding-and-springing"] }, 50],
    [{ speed: 50, magicItems: ["boots-of-striding-and-springing"], affectedBy: ["expeditious-retreat"] }, 70],
    [{ speed: 15, affectedBy: ["slow"] }, 5],
    [{ speed: 15, affectedBy: ["entangled"] }, 7.5],
  ])("3.5 %j is %d ft", (actor, feet) => {
    expect(speedOf(actor)).toBe(feet);
  });

  test.each([
    [{ affectedBy: ["expeditious-retreat"] }, 60],
    [{ magicItems: ["boots-of-striding-and-springing"], affectedBy: ["expeditious-retreat"] }, 60],
    [{ classes: { barbarian: 1 }, armor: "full-plate" }, 20],
    [{ classes: { monk: 2 } }, 30],
    [{ classes: { monk: 3 } }, 40],
    [{ classes: { monk: 20 } }, 90],
    [{ classes: { monk: 9 }, armor: "leather" }, 30],
    [{ classes: { monk: 9 }, race: "dwarf" }, 20],
  ])("3.0 %j is %d ft", (actor, feet) => {
    expect(speedOf(actor, srd30)).toBe(feet);
  });
});

describe("a printed total that holds a cloak of elvenkind", () => {
  const rogue = { totals: { hide: 24 }, magicItems: ["cloak-of-elvenkind"] };

  test("gains nothing from inspire competence, which stays in the lines", () => {
    const { total, lines } = bonusIn("hide", { ...rogue, affectedBy: ["inspire-competence:hide"] });
    expect(total).toBe(24);
    expect(lines.at(-1)).toMatchObject({ label: "Inspire competence (Hide)", suppressedBy: "Cloak of elvenkind" });
  });

  test.each([
    [{ value: 3, type: "competence" }, 26],
    [{ value: 8, type: "competence" }, 29],
    [{ value: 1, type: "morale" }, 26],
    [{ value: 3, type: "morale" }, 27],
    [{ value: 3 }, 29],
    [{ value: -3, type: "competence" }, 23],
  ])("with heroism and a bonus of the DM's own, %j, is %i", (bonus, total) => {
    const bonuses = [{ skill: "hide", label: "Blessing", ...bonus }];
    expect(bonusIn("hide", { ...rogue, affectedBy: ["heroism"], bonuses }).total).toBe(total);
  });
});

test("an item that helps only some tasks adds to a printed total", () => {
  const actor = { magicItems: ["goggles-of-minute-seeing"] };
  expect(["search.trap", "search.tracks"].map((task) => attempt(task, [], {}, actor).bonus.total)).toEqual([5, 0]);
});

test.each([
  ["spot.notice", "dazzled", { eyesight: "dazzled" }, -1],
  ["search.find", "blinded", { eyesight: "blinded" }, -4],
  ["listen.hear", "fascinated", { fascinated: true }, -4],
  ["hide.hide", "invisible", { invisibility: "moving" }, 20],
  ["disguise.fool", "disguise-self", { magical: true }, 10],
])("%s counts %s once, given either way or both", (task, id, inputs, expected) => {
  const ways = [attempt(task, [id]), attempt(task, [], inputs), attempt(task, [id], inputs)];
  expect(ways.map(({ bonus }) => bonus.total)).toEqual([expected, expected, expected]);
});

test("an input says more than the condition, and one about the opponent is left alone", () => {
  expect(attempt("hide.hide", ["invisible"], { invisibility: "still" }).bonus.total).toBe(40);
  expect(attempt("hide.hide", ["invisible"], { cover: "none" }).blocked).toBeUndefined();
  expect(attempt("spot.see-hider", ["invisible"]).opponent?.total).toBe(0);
  expect(attempt("search.find", ["dazzled"], { eyesight: "blinded" }).bonus.total).toBe(-5);
});

test.each([
  ["swim.hold-breath", {}, "shaken", -2],
  ["swim.hold-breath", {}, "heroism", 0],
  ["swim.hold-breath", {}, "rage", 2],
  ["ability.check", { ability: "dex" }, "blinded", 0],
  ["ability.check", { ability: "cha" }, "circlet-of-persuasion", 3],
  ["ability.break", {}, "good-hope", 2],
  ["ability.break", {}, "enlarge-person", 5],
  ["bluff.lie", {}, "glibness", 30],
  ["bluff.feint", {}, "glibness", 0],
  ["search.trap", {}, "find-traps:7", 3],
  ["search.trap", {}, "find-traps:30", 10],
  ["bluff.lie", {}, "moment-of-prescience:30", 25],
  ["climb.climb", {}, "moment-of-prescience:30", 0],
])("%s %j with %s is %i", (task, inputs, id, expected) => {
  expect(attempt(task, [id], inputs).bonus.total).toBe(expected);
});

test.each([
  [
    "rage",
    ["hide.hide", "search.find", "bluff.lie", "concentration.check"],
    ["ride.spur", "intimidate.coerce", "listen.hear"],
  ],
  ["blinded", ["spot.notice", "spot.check", "decipher-script.decipher"], ["search.find", "listen.hear"]],
  ["deafened", ["listen.hear"], ["spot.notice"]],
  [
    "paralyzed",
    ["climb.climb", "heal.first-aid", "escape-artist.escape-ropes"],
    ["knowledge.answer", "swim.hold-breath"],
  ],
  ["helpless", ["climb.climb"], ["escape-artist.escape-ropes"]],
  ["stunned", ["open-lock.open", "climb.climb", "ride.fast-mount"], ["spot.notice", "ride.stay-in-saddle"]],
  ["nauseated", ["open-lock.open", "concentration.defensive"], ["climb.climb"]],
  ["feeblemind", ["search.find", "intimidate.coerce"], ["ability.check", "spot.notice"]],
  ["unconscious", ["listen.hear", "ability.check"], []],
  ["fatigued", ["balance.run-downhill"], ["jump.leap", "move-silently.sneak"]],
])("%s forbids %j, and not %j", (id, forbidden, allowed) => {
  expect([...forbidden, ...allowed].filter((task) => attempt(task, [id]).blocked)).toEqual(forbidden);
});

test("a score of 0 forbids movement, and a mind or Constitution lost to damage everything", () => {
  const blocked = (task, abilities, affectedBy = []) => Boolean(attempt(task, affectedBy, {}, { abilities }).blocked);
  expect([blocked("tumble.past", { str: 0 }), blocked("climb.climb", { dex: 0 })]).toEqual([true, true]);
  expect([blocked("climb.climb", { str: 1 }), blocked("listen.hear", { dex: 0 })]).toEqual([false, false]);
  expect(blocked("listen.hear", { wis: 4 }, ["wis-damage:4"])).toBe(true);
  expect(blocked("listen.hear", { con: 0, int: 0 })).toBe(false);
});

test("a spell can open a task, or make it needless", () => {
  for (const ruleset of [srd30, srd35]) {
    const cleric = { classes: { cleric: 3 }, race: "human" };
    expect(attempt("search.magic-trap", [], {}, cleric, ruleset).blocked).toBeDefined();
    expect(attempt("search.magic-trap", ["find-traps"], {}, cleric, ruleset).blocked).toBeUndefined();
    expect(attempt("climb.climb", ["spider-climb"], { surface: "smooth" }, {}, ruleset).odds().success).toBe(1);
  }
});

describe("merged skills", () => {
  const inKnownLands = (task, affectedBy) => attempt(task, affectedBy, {}, {}, knownLands);

  test("share what helps either, once", () => {
    expect(inKnownLands("listen.hear", ["eyes-of-the-eagle"]).bonus.total).toBe(5);
    expect(gain("perception", ["lullaby"], {}, knownLands)).toBe(-5);
    const bonuses = ["listen", "spot"].map((skill) => ({ skill, value: 2, label: "Keen senses" }));
    expect(bonusIn("perception", { bonus: 0, bonuses }, knownLands).total).toBe(2);
  });

  test("keep a penalty or a ban to the tasks that it was meant for", () => {
    expect(inKnownLands("listen.hear", ["dazzled"]).bonus.total).toBe(0);
    expect(inKnownLands("move-silently.sneak", ["invisible"]).bonus.total).toBe(0);
    const tasks = ["spot.notice", "listen.hear", "perception.check"];
    expect(tasks.filter((task) => inKnownLands(task, ["blinded"]).blocked)).toEqual(["spot.notice"]);
  });
});

describe("nothing passes in silence", () => {
  test.each([
    [{ affectedBy: ["shakn"] }, 'Did you mean "shaken"?'],
    [{ affectedBy: ["constructor"] }, '"constructor" adds nothing'],
    [{ magicItems: ["bag of holding"] }, 'magic item "bag-of-holding" adds nothing'],
    [{ magicItems: ["heroism"] }, "adds nothing among the magic items"],
    [{ affectedBy: ["jump"] }, "assumes the least: Jump (caster level 1)"],
    [{ affectedBy: ["rage"] }, "No barbarian level was given"],
    [{ affectedBy: ["haste:5"] }, "the 5 is ignored"],
    [{ affectedBy: ["inspire-competence:hyde"] }, 'Did you mean "hide"?'],
  ])("%j", (actor, words) => {
    const { total, notes } = bonusIn("listen", { bonus: 0, ...actor });
    expect(total).toBe(0);
    expect(notes.join(" ")).toContain(words);
  });

  test.each(["inspire-competence", "gloves-of-dexterity:3", "negative-level:0", "negative-level:two", "jump:101"])(
    "%s is refused",
    (id) => expect(() => gain("hide", [id])).toThrow(InputError),
  );
});

test.each([
  ["climb.climb", ["rage", "jump"], ["Rage +4"]],
  ["jump.down", ["jump"], ["Jump (caster level 1)"]],
  ["jump.down", ["jump:1"], []],
  ["climb.climb", ["str-damage:3"], ["Strength 10"]],
  ["listen.hear", ["str-damage:3", "rage"], []],
])("%s with %j shows the guesses %j", (task, affectedBy, guesses) => {
  expect(attempt(task, affectedBy).assumptions).toEqual(guesses);
});
