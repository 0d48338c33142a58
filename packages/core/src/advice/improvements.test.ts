import { describe, expect, test } from "vitest";
import { BOONS } from "../common/influences/boons.ts";
import { check, InputError, illegalRanks, improvements } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { house } from "../testing/house-rules.ts";

/** Each label, with its chance in percent. */
const advice = (id, inputs, actor, ruleset = srd35, opponent = undefined) =>
  Object.fromEntries(
    improvements(ruleset.task(id), inputs, actor, opponent).map(({ label, chance }) => [
      label,
      Math.round(chance * 100),
    ]),
  );
const labels = (...given) => Object.keys(advice(...given)).join("; ");
const ranksIn = (...given) => Object.keys(advice(...given)).filter((label) => / ranks? in /.test(label));

const AVERAGE = { lock: "average" };
// +9: 6 ranks and Dexterity 16.
const ROGUE = {
  race: "elf",
  classes: { rogue: 3 },
  abilities: { dex: 16, int: 10 },
  ranks: { "open-lock": 6 },
  feats: [],
};

describe("now", () => {
  test("offers better tools and a helper, and never an easier lock or kinder conditions", () => {
    const now = improvements(srd35.task("open-lock.open"), AVERAGE, ROGUE).filter(({ group }) => group === "now");
    expect(now.map(({ inputs, chance }) => [inputs, chance])).toEqual([
      [{ lock: "average", tools: "masterwork" }, 0.35],
      [{ lock: "average", helpers: 1 }, 0.35],
    ]);
  });

  test("slows the character, and never the one whom they listen for or the one who tied them", () => {
    expect(advice("tumble.past", { accelerated: true }, { bonus: 9 })).toMatchObject({ "At half speed": 75 });
    expect(labels("move-silently.sneak", { pace: "full" }, { bonus: 0 })).toContain("Up to half speed");
    expect(labels("listen.hear-sneaker", {}, { bonus: 0 })).not.toMatch(/speed|Running/);
    expect(labels("escape-artist.escape-ropes", { silkRope: true }, { bonus: 9 })).not.toMatch(/silk/i);
  });

  test("offers silk for their own rope, and not for a bridge's", () => {
    expect(labels("use-rope.tie", {}, { bonus: 2 })).toContain("Silk rope");
    expect(labels("use-rope.untie-bridge", {}, { bonus: 2 })).not.toContain("Silk rope");
  });

  test.each([
    "use-magic-device.use-wand",
    "hide.hide",
    "spellcraft.identify-casting",
    "ride.leap",
    "ability.resist-hunger",
  ])("offers no helper for %s", (id) => {
    const all = labels(id, {}, { bonus: 5 });
    expect(all).not.toBe("");
    expect(all).not.toContain("helper");
  });

  test("dresses the one who hides an object, and never undresses the one who is frisked", () => {
    for (const id of ["sleight-of-hand.conceal", "sleight-of-hand.conceal-from-search"])
      expect(labels(id, {}, { bonus: 3 })).toContain("Heavy or baggy clothes");
    expect(labels("search.frisk", { baggyClothes: true }, { bonus: 3 })).not.toContain("baggy");
  });

  test("says where a helper must be able to do the job", () => {
    const noteOf = (id, inputs) =>
      improvements(srd35.task(id), inputs, { bonus: 9 }).find(({ label }) => label === "A helper").note;
    expect(noteOf("open-lock.open", AVERAGE)).toMatch(/^who could try it alone/);
    expect(noteOf("search.trap", { dc: 21 })).toMatch(/^who could try it alone/);
    expect(noteOf("search.trap", { dc: 20 })).toBe("whose aid check succeeds");
  });

  test("has words of its own for hiding with no diversion", () => {
    expect(labels("hide.hide", { diversion: true }, { bonus: 8 })).toContain("Hiding without the hurry of a diversion");
  });

  test("takes off armor, on a built total and a printed one alike", () => {
    // A chain shirt's −2 counts twice in the water.
    for (const sheet of [{ ranks: { swim: 4 } }, { totals: { swim: 0 } }])
      expect(advice("swim.swim", {}, { ...sheet, armor: "chain-shirt" })).toMatchObject({ "Taking off the armor": 75 });
  });

  test("a printed speed comes back with the armor off, and rises with a level that is faster", () => {
    const armored = { totals: { jump: -6 }, armor: "full-plate", speed: 20 };
    // Full plate is −6, and so is a speed of 20 ft. That leaves +6 against DC 10.
    expect(advice("jump.leap", { distanceFeet: 10 }, armored)).toMatchObject({ "Taking off the armor": 85 });
    const speedAfter = (label, actor) =>
      improvements(srd35.task("jump.leap"), { distanceFeet: 10 }, actor).find((each) => each.label === label).actor
        .speed;
    expect(speedAfter("Taking off the armor", { ...armored, speed: 15 })).toBe(20);
    expect(speedAfter("Taking off the armor", { ...armored, race: "dwarf" })).toBe(20);
    expect(speedAfter("Putting down the load", { bonus: 0, carriedPounds: 90, speed: 20 })).toBe(30);
    expect(speedAfter("A level of monk", { bonus: 0, classes: { monk: 2 }, speed: 30 })).toBe(40);
  });

  test("takes off magic armor too, and its magic with it", () => {
    const shadowy = { armor: "chain-shirt", magicItems: ["shadow"] };
    expect(advice("swim.swim", {}, { ...shadowy, ranks: { swim: 4 } })).toMatchObject({ "Taking off the armor": 75 });
    // It would win back 2 and lose 5.
    for (const sheet of [{ ranks: { hide: 4 } }, { totals: { hide: 7 } }])
      expect(labels("hide.hide", {}, { ...shadowy, ...sheet })).not.toContain("Taking off");
  });

  test("only a barbarian can rage, and can end a rage that rules the task out", () => {
    expect(advice("ability.break", {}, { classes: { barbarian: 1 } })).toMatchObject({ Rage: 50 });
    expect(advice("ability.break", {}, { classes: { fighter: 1 } })).not.toHaveProperty("Rage");
    expect(labels("open-lock.open", AVERAGE, { ...ROGUE, affectedBy: ["Raging"] })).toBe("Ending rage");
  });

  // +9 against DC 25, less 1 for fatigue or 3 for exhaustion.
  test.each([
    ["fatigued", 16, ["rage"], { "Ending rage": 20 }],
    ["exhausted, if already fatigued", 16, ["rage", "fatigued"], { "Ending rage": 10 }],
    ["fresh, from level 17", 17, ["rage"], { "Ending rage": 25 }],
    ["fresh, if it was the spell", 16, ["rage-spell"], { "Ending rage (spell)": 25 }],
  ])("the end of a rage leaves them %s", (_, barbarian, affectedBy, expected) => {
    const actor = { bonus: 9, abilities: { dex: 16 }, classes: { barbarian }, affectedBy };
    expect(advice("open-lock.open", AVERAGE, actor)).toEqual(expected);
  });
});

describe("with magic", () => {
  test("stacks with what they have", () => {
    const gloved = advice("open-lock.open", AVERAGE, { ...ROGUE, magicItems: ["gloves-of-dexterity:4"] });
    expect(gloved).toMatchObject({ "Gloves of Dexterity +6": 30, Heroism: 35 });
    expect(Object.keys(gloved).join()).not.toMatch(/Cat's grace|Dexterity \+[24]/);
    expect(labels("open-lock.open", AVERAGE, { ...ROGUE, affectedBy: ["heroism"] })).not.toMatch(/Heroism|Good hope/);
  });

  test("adds a worn item to a printed total", () => {
    expect(advice("open-lock.open", AVERAGE, { bonus: 9 })).toMatchObject({ "Vest of escape": 45 });
  });

  test("offers no second cloak, no third ring, and nothing for armor that is not worn", () => {
    const hider = (actor) => labels("hide.hide", { opponentBonus: 20 }, { bonus: 5, ...actor }, srd30);
    expect(hider({ armor: "leather" })).toMatch(/Ring of chameleon power.*Shadow.*Cloak of the bat/);
    expect(hider({ magicItems: ["cloak-of-elvenkind", "ring-of-jumping", "ring-of-swimming"] })).not.toMatch(
      /Cloak|Ring|shadow/i,
    );
  });

  test("keeps a personal spell for those who can cast it", () => {
    const liar = (classes) => labels("bluff.lie", { opponentBonus: 5 }, { bonus: 5, classes });
    expect(liar({ bard: 7 })).toContain("Glibness");
    for (const classes of [{ bard: 6 }, { rogue: 12 }, undefined]) expect(liar(classes)).not.toContain("Glibness");
  });

  test.each([
    [7, 15, false],
    [7, 16, true],
    [8, 12, false],
    [8, 13, true],
  ])("a bard of level %i with Charisma %i can cast glibness: %s", (bard, cha, canCast) => {
    const actor = { bonus: 5, classes: { bard }, abilities: { cha } };
    expect(labels("bluff.lie", { opponentBonus: 5 }, actor).includes("Glibness")).toBe(canCast);
  });

  test("a caster's own jump spell is at their own level", () => {
    const leap = (classes) => advice("jump.leap", { distanceFeet: 25 }, { bonus: 0, classes });
    expect(leap({ fighter: 5 })).toMatchObject({ "Jump (caster level 1)": 30 });
    expect(leap({ wizard: 5 })).toMatchObject({ "Jump (caster level 5)": 80 });
  });

  test("offers a sniper no invisibility that the shot would end", () => {
    for (const ruleset of [srd35, knownLands]) {
      const all = labels("hide.snipe", {}, { bonus: 15 }, ruleset);
      expect(all).toContain("Dust of disappearance");
      expect(all).not.toMatch(/invisibility/i);
    }
  });

  test("a bard inspires only someone who sees and hears", () => {
    const healer = (...affectedBy) => labels("heal.first-aid", {}, { bonus: 2, affectedBy });
    expect(healer("shaken")).toContain("Inspire");
    for (const condition of ["blind", "deafened"]) expect(healer(condition)).not.toContain("Inspire");
  });

  test.each(["craft.make", "gather-information.find-out"])("offers no spell that ends before %s does", (id) => {
    const all = improvements(srd35.task(id), {}, { bonus: 5 }).filter(({ group }) => group === "magic");
    expect(all.length).toBeGreaterThan(0);
    expect(all.filter(({ note }) => !note.includes(" gp"))).toEqual([]);
  });

  test("says what it costs, and where that figure is another edition's", () => {
    const noteOf = (ruleset, wanted) =>
      improvements(ruleset.task("open-lock.open"), AVERAGE, ROGUE).find(({ label }) => label === wanted).note;
    expect(noteOf(srd35, "Gloves of Dexterity +4")).toBe("16,000 gp");
    expect(noteOf(knownLands, "Cat's grace")).toBe("level 2 spell");
    expect(noteOf(srd30, "Vest of escape")).toBe("5,200 gp in 3.5");
  });

  test("lists only what some catalogue has, and every item but the few that no character would seek", () => {
    const catalogue = { ...srd30.rules.influences, ...srd35.rules.influences };
    expect(Object.keys(BOONS).filter((id) => !catalogue[id])).toEqual([]);
    expect(Object.keys(catalogue).filter((id) => catalogue[id].kind === "item" && !BOONS[id])).toEqual([
      "breastplate-of-command",
      "mithral-full-plate-of-speed",
      "dust-of-appearance",
      "horseshoes-of-speed",
    ]);
  });
});

describe("at the next level", () => {
  test("buys ranks up to the limit, with the level that allows them", () => {
    const found = improvements(srd35.task("open-lock.open"), AVERAGE, ROGUE).find(({ label }) => /ranks/.test(label));
    expect(found).toMatchObject({ group: "level", label: "7 ranks in Open Lock", chance: 0.3 });
    expect(found.actor).toEqual({ ...ROGUE, classes: { rogue: 4 }, ranks: { "open-lock": 7 } });
    expect(illegalRanks(srd35, found.actor)).toEqual([]);
  });

  test.each([
    ["2 points buy 1 cross-class rank", { fighter: 5 }, 10, 0, ["1 rank in Open Lock"]],
    ["1 point buys half a rank, which is no training", { fighter: 5 }, 8, 0, []],
    ["the cross-class limit at level 4 is 3½", { fighter: 3 }, 18, 3, []],
    ["at level 5 it is 4", { fighter: 4 }, 18, 3, ["4 ranks in Open Lock"]],
    ["a rogue's level has 8 points", { fighter: 9, rogue: 1 }, 10, 1, ["9 ranks in Open Lock"]],
  ])("%s", (_, classes, int, held, expected) => {
    const actor = { race: "elf", classes, abilities: { int }, ranks: { "open-lock": held } };
    expect(ranksIn("open-lock.open", { lock: "very-simple" }, actor)).toEqual(expected);
  });

  test("behind a printed total, offers only the rank that is sure to be within the limit", () => {
    const printed = (classes) => ranksIn("open-lock.open", AVERAGE, { totals: { "Open Lock": 9 }, classes });
    for (const classes of [undefined, { rogue: 3 }, { fighter: 4 }])
      expect(printed(classes)).toEqual(["1 more rank in Open Lock"]);
    expect(printed({ fighter: 3 })).toEqual([]);
  });

  test("offers a synergy only within reach", () => {
    const tumbler = (classes, jump) => ranksIn("tumble.past", {}, { race: "elf", classes, ranks: { tumble: 1, jump } });
    expect(tumbler({ fighter: 4 }, 3)).toContain("5 ranks in Jump");
    expect(tumbler({ fighter: 4 }, 2)).not.toContain("5 ranks in Jump");
    expect(tumbler({ wizard: 4 }, 3.5)).not.toContain("5 ranks in Jump");
  });

  test("offers no feat that they have, and says when the next one comes", () => {
    const feats = (actor, ruleset = srd35) =>
      improvements(ruleset.task("open-lock.open"), AVERAGE, actor)
        .filter(({ note }) => note?.startsWith("a feat"))
        .map(({ label, note, chance }) => [label, note, chance]);
    expect(feats({ ...ROGUE, feats: ["Skill Focus (Open Lock)"] })).toEqual([
      ["Nimble Fingers", "a feat, at level 6", 0.5],
    ]);
    expect(feats({ bonus: 9 }, srd30)).toEqual([["Skill Focus (Open Lock)", "a feat, unless they have it", 0.35]]);
  });

  test("keeps the feat that a tracker was assumed to have", () => {
    expect(labels("survival.follow-tracks", { ground: "firm" }, { bonus: 5 })).toContain("Skill Focus (Survival)");
  });
});

describe("for one who cannot try", () => {
  test("offers a feat only with its prerequisites", () => {
    const rider = (ride) => labels("ride.negate-hit", {}, { ranks: { ride }, feats: [] });
    expect([rider(1), rider(0)]).toEqual(["Mounted Combat", ""]);
  });

  test("offers the class or the spell that finds a trap", () => {
    const cleric = { race: "elf", classes: { cleric: 6 }, ranks: { search: 4 } };
    // +4 for ranks and +2 for an elf, against DC 25.
    expect(advice("search.trap", { dc: 25 }, cleric)).toEqual({
      "10 ranks in Search": 40,
      "Find traps (caster level 6)": 25,
      "A level of rogue": 10,
    });
  });

  test("offers no new class for a limit that does not apply", () => {
    const found = improvements(srd35.task("handle-animal.teach"), {}, ROGUE);
    expect(found.map(({ label, note }) => [label, note])).toEqual([["3 ranks in Handle Animal", "as rogue 4"]]);
  });

  test("offers the class that brings the feat", () => {
    // Firm ground is DC 15, and a ranger's level has 6 points.
    expect(advice("survival.follow-tracks", { ground: "firm" }, ROGUE)).toEqual({
      "6 ranks in Survival": 60,
      "A level of ranger": 30,
      Track: 30,
    });
  });

  test("says what would let them, even where the chance is then 0", () => {
    expect(advice("open-lock.open", { lock: "amazing" }, {})).toEqual({ "1 rank in Open Lock": 0 });
  });
});

test("counts an opponent, and a merged skill under the name that the sheet uses", () => {
  const guard = { actor: { totals: { spot: 9 } }, ruleset: knownLands };
  const found = improvements(knownLands.task("hide.hide"), {}, { totals: { hide: 4 } }, guard);
  // DC 19, at +5.
  expect(found.find(({ label }) => label === "1 more rank in Stealth")).toMatchObject({
    actor: { totals: { hide: 5 } },
    chance: 0.35,
  });
});

test("knows a file's feats, classes and rows, and those of its inputs that are up to the character", () => {
  const ruleset = house({
    newFeats: { Locksmith: { "open-lock": 4 } },
    newClasses: { Burglar: { skillPoints: 3, classSkills: ["open-lock"] } },
    tasks: {
      "open-lock.open": {
        rows: { tools: { key: { label: "Skeleton key", value: 5 } } },
        inputs: { oil: { kind: "flag", upToCharacter: true }, rusty: { kind: "flag", default: true } },
        bonus: { oil: { input: "oil", value: 1 }, rusty: { input: "rusty", value: -1 } },
      },
    },
  });
  const found = advice(
    "open-lock.open",
    AVERAGE,
    { race: "elf", classes: { burglar: 9 }, ranks: { "open-lock": 6 } },
    ruleset,
  );
  expect(found).toMatchObject({ Locksmith: 25, "Skeleton key": 30, Oil: 10, "9 ranks in Open Lock": 20 });
  expect(Object.keys(found).join()).not.toMatch(/rusty/i);
});

test("is empty where success is certain, or there is nothing to beat", () => {
  expect(improvements(srd35.task("open-lock.open"), AVERAGE, { bonus: 24 })).toEqual([]);
  expect(improvements(srd35.task("profession.earn"), {}, { bonus: 4 })).toEqual([]);
});

test("goes past no figure's range, and refuses what a check refuses", () => {
  const task = srd35.task("open-lock.check");
  const found = improvements(task, { dc: 200, situationalModifier: 10 }, { bonus: 200 });
  expect(found.length).toBeGreaterThan(0);
  for (const { inputs, actor, chance } of found) expect(check(task, inputs, actor).odds().success).toBe(chance);
  expect(() => improvements(task, { lock: "good" })).toThrow(InputError);
  expect(() => improvements("open-lock.open")).toThrow(InputError);
});
