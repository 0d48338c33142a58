import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { groupCheck, sneakPast, tumblePath } from "../scenes/index.ts";
import { RULESETS } from "../testing/every-task.ts";

const [srd30, srd35, knownLands, knownLands30] = RULESETS;
const CAPTAIN = {
  name: "Captain",
  race: "human",
  classes: { fighter: 4, rogue: 2 },
  abilities: { str: 14, dex: 14, wis: 12 },
  totals: { "sense-motive": 3 },
  baseAttack: 5,
  grapple: 7,
  reflexSave: 6,
};
const facing =
  (ruleset, id) =>
  (actor, inputs = {}, own = { bonus: 6 }) =>
    check(ruleset.task(id), inputs, own, { actor, ruleset });
const captain = (...affectedBy) => ({ ...CAPTAIN, affectedBy });

describe("a level check", () => {
  const coerce = facing(srd35, "intimidate.coerce");

  test.each([
    ["is level and Wisdom bonus", CAPTAIN, 7],
    ["takes Hit Dice before classes", { ...CAPTAIN, hitDice: 10 }, 11],
    ["takes no Wisdom penalty", { hitDice: 3, abilities: { wis: 6 } }, 3],
    ["adds a halfling's courage", { ...CAPTAIN, race: "halfling" }, 9],
    ["stacks morale with it once", { ...captain("heroism"), race: "halfling" }, 9],
    ["follows Wisdom", captain("owls-wisdom"), 9],
    ["follows a penalty on saves", captain("shaken"), 5],
    ["follows a bonus on Will saves", { ...captain("rage"), classes: { barbarian: 11 } }, 15],
    ["ignores one on Reflex saves", captain("haste"), 7],
    ["loses each negative level once", captain("negative-level:2"), 5],
  ])("%s", (_, actor, total) => expect(coerce(actor).opponent.total).toBe(total));

  test("yields to each input that is given", () => {
    const totals = [{ opponentBonus: 2 }, { opponentWisdom: 18 }, { opponentFearModifier: 4 }];
    expect(totals.map((inputs) => coerce(CAPTAIN, inputs).opponent.total)).toEqual([3, 10, 11]);
  });

  test("brings the target's size, as spells leave it", () => {
    const targets = [{ size: "large" }, { race: "gnome" }, captain("enlarge-person")];
    expect(targets.map((actor) => coerce(actor).bonus.total)).toEqual([2, 10, 2]);
    expect(coerce({ size: "large" }, { opponentSize: "medium" }).bonus.total).toBe(6);
  });

  test("is never made by the fearless, and a blind foe sees no threat", () => {
    const targets = [
      { classes: { paladin: 3 } },
      { abilities: { int: 0 } },
      captain("greater-heroism"),
      { classes: { paladin: 2 } },
    ];
    expect(targets.map((actor) => Boolean(coerce(actor).blocked))).toEqual([true, true, true, false]);
    expect(facing(srd35, "intimidate.demoralize")(captain("blinded")).blocked.reason).toMatch(/must see/);
    expect(coerce(captain("blinded")).blocked).toBeUndefined();
  });

  test("names each figure that is missing", () => {
    expect(coerce(CAPTAIN).assumptions).toEqual([]);
    expect(coerce({ name: "Ogre" }).assumptions).toEqual([
      "level 1 for Ogre",
      "Wisdom 10 for Ogre",
      "Medium size for Ogre",
    ]);
  });
});

describe("a feint", () => {
  const feint = facing(srd35, "bluff.feint");

  test("adds base attack in 3.5 alone", () => {
    expect([feint, facing(srd30, "bluff.feint")].map((each) => each(CAPTAIN).opponent.total)).toEqual([8, 3]);
    expect(feint(CAPTAIN, { opponentBaseAttack: 1 }).opponent.total).toBe(4);
  });

  test("follows a spell that raises base attack, and no bonus on attack rolls", () => {
    expect(["divine-power", "transformation", "haste"].map((id) => feint(captain(id)).opponent.total)).toEqual([
      9, 9, 8,
    ]);
  });

  test("goes by the target's mind and shape", () => {
    const targets = [
      CAPTAIN,
      { quadruped: true },
      { abilities: { int: 2 }, quadruped: true },
      { abilities: { int: 3 } },
    ];
    expect(targets.map((actor) => feint(actor).bonus.total)).toEqual([6, 2, -2, 6]);
    expect(feint({ abilities: { int: 0 } }).blocked.reason).toMatch(/mindless/);
    expect(feint({ name: "Imp", bonus: 2 }).assumptions).toEqual([
      "base attack +0 for Imp",
      "a humanoid shape for Imp",
    ]);
  });
});

describe.each([srd30, srd35])("a grapple in $id", (ruleset) => {
  const slip = facing(ruleset, "escape-artist.escape-grapple");

  test.each([
    [[], 7],
    [["shaken"], 5],
    [["fatigued"], 6],
    // Strength +2, and +4 for the size in place of its −1 on attacks.
    [["enlarge-person"], 12],
    // Base attack 6, and Strength +6.
    [["divine-power"], 11],
    [["haste", "boots-of-speed"], 8],
    // Grease helps only to resist or escape.
    [["grease"], 7],
  ])("under %j is at %i", (affectedBy, total) => expect(slip(captain(...affectedBy)).opponent.total).toBe(total));

  test("is built, and said to be, where none is printed", () => {
    const { opponent, assumptions } = slip({ name: "Ogre", size: "large", baseAttack: 3, abilities: { str: 21 } });
    expect([opponent.total, assumptions]).toEqual([12, ["grapple +12 for Ogre"]]);
  });

  test("is lost by the paralyzed", () => expect(slip(captain("paralyzed")).odds().success).toBe(1));
});

test("a trip is a Strength check with the attacker's size", () => {
  const ogre = { size: "large", abilities: { str: 21 }, totals: { climb: 9 }, affectedBy: ["shaken", "heroism"] };
  expect(facing(srd35, "ride.resist-trip")(ogre).opponent.total).toBe(5 + 4 - 2);
});

describe.each([knownLands, knownLands30])("a Reflex Save Score in $id", (ruleset) => {
  const past = facing(ruleset, "tumble.past");

  test("is the DC to tumble and to cast defensively", () => {
    const ids = ["tumble.past", "tumble.through", "concentration.defensive"];
    expect(ids.map((id) => facing(ruleset, id)(CAPTAIN).dc.total)).toEqual([18, 28, 19]);
  });

  test.each([
    [["shaken", "frightened"], 16],
    [["entangled"], 16],
    [["haste"], 19],
    [["slow"], 17],
    [["heroism", "good-hope", "prayer"], 21],
    [["negative-level:2"], 16],
    [["rage", "symbol-of-pain", "dazzled"], 18],
  ])("under %j is %i", (affectedBy, dc) => expect(past(captain(...affectedBy)).dc.total).toBe(dc));

  test("yields to a score or a bonus that is given", () => {
    expect([{ reflexScore: 11 }, { reflexBonus: 1 }].map((inputs) => past(CAPTAIN, inputs).dc.total)).toEqual([11, 13]);
    expect(past({}, { reflexScore: 11 })).toMatchObject({ assumptions: [], notes: [] });
  });

  test("is assumed where the foe has none", () => {
    expect(past({ name: "Orc" }).assumptions).toEqual(["a save-score base of 12", "Reflex +0 for Orc"]);
  });

  test("stops no one if the foe cannot move", () => expect(past(captain("unconscious")).odds().success).toBe(1));
});

test("a printed save already holds the magic items", () => {
  const dcUnder = (...affectedBy) =>
    facing(knownLands, "tumble.past")({ ...CAPTAIN, magicItems: ["luckstone", "gloves-of-dexterity:2"], affectedBy }).dc
      .total;
  expect([dcUnder(), dcUnder("prayer"), dcUnder("cats-grace")]).toEqual([18, 18, 19]);
});

describe("in a scene", () => {
  test("a tumbler's foes are characters, who count where the rules use them", () => {
    const foes = [{ actor: captain("shaken") }, { name: "Orc", actor: { reflexSave: 1 }, move: "through" }];
    const checksIn = (ruleset) =>
      tumblePath(ruleset, { actor: { bonus: 9 }, foes }).checks.map(({ label, attempt }) => [label, attempt.dc.total]);
    expect(checksIn(knownLands)).toEqual([
      ["Past Captain", 16],
      ["Through Orc", 25],
    ]);
    expect(checksIn(srd35)).toEqual([
      ["Past Captain", 15],
      ["Through Orc", 27],
    ]);
    expect(() => tumblePath(srd35, { foes: [{ actor: { reflex: 1 } }] })).toThrow(/^foes\[0\]: "reflex"/);
  });

  test("a group faces one opponent, with aid too", () => {
    const task = srd35.task("intimidate.coerce");
    const opponent = { actor: captain("shaken") };
    const group = groupCheck(task, { members: [{ actor: { bonus: 6 } }, { actor: { bonus: 9 } }], opponent });
    const chanceAt = (bonus) => check(task, { opponentBonus: 5 }, { bonus }).odds().success;
    expect(group.odds().each[0]).toBeCloseTo(chanceAt(6));
    expect(group.aidPlans().find(({ lead }) => lead === 0).chance).toBeCloseTo(chanceAt(8));
    expect(group.roll().steps[0].who).toBe("Captain");
  });

  test("aid does not give a blind victim back his sight", () => {
    const opponent = { actor: { bonus: 30, affectedBy: ["blinded"] }, ruleset: srd35 };
    const group = groupCheck(srd35.task("sleight-of-hand.lift"), {
      members: [{ actor: { bonus: 30 } }, { actor: { bonus: 9 } }],
      opponent,
    });
    expect(group.rollAided(0).steps.at(-1).outcome.id).toBe("taken");
  });

  test.each(RULESETS)("in $id, an observer notices only by the sense that is left", (ruleset) => {
    const unnoticed = (tasks, ...affectedBy) =>
      sneakPast(ruleset, {
        ...tasks,
        sneakers: [{ actor: { bonus: 4 } }, { actor: { bonus: 1 } }],
        observers: [{ actor: { bonus: 3, affectedBy } }],
      }).odds().unnoticed;
    const both = { task: "hide.hide", secondTask: "move-silently.sneak" };
    expect(unnoticed(both, "blinded")).toBeCloseTo(unnoticed({ task: "move-silently.sneak" }));
    expect(unnoticed(both, "blinded", "deafened")).toBe(1);
  });
});
