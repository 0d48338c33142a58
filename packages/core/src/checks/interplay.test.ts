import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { dcTable } from "../tables/index.ts";
import { everyInfluence } from "../testing/catalogue.ts";
import { RULESETS } from "../testing/every-task.ts";
import { house } from "../testing/house-rules.ts";

const [srd30, srd35, knownLands] = RULESETS;
const under = (ruleset, id, affectedBy, inputs = {}, actor = {}) =>
  check(ruleset.task(id), inputs, { bonus: 5, affectedBy, ...actor });

describe.each(RULESETS)("a fact given twice in $id", (ruleset) => {
  test("counts once as an entry and an input", () => {
    expect(under(ruleset, "use-rope.tie", ["animate-rope"], { animatedRope: true }).bonus.total).toBe(7);
    for (const entry of Object.values(ruleset.rules.influences)) {
      for (const [name, [value]] of Object.entries(entry.inputs ?? {})) {
        for (const { id } of ruleset.tasks.filter(({ inputs }) => name in inputs)) {
          const [alone, both] = [{}, { [name]: value }].map((inputs) => under(ruleset, id, [entry.id], inputs));
          if (!alone.blocked) expect(both.bonus.total, `${entry.id} in ${id}`).toBe(alone.bonus.total);
        }
      }
    }
  });

  test("counts once as an item that is both worn and switched on", () => {
    const items = everyInfluence(ruleset).filter((id) => {
      const { kind, fleeting } = ruleset.rules.influences[id.split(":")[0]];
      return kind === "item" && !fleeting;
    });
    const twice = ruleset.skills.flatMap((skill) =>
      items.filter((id) => skillBonus(skill, { bonus: 5, magicItems: [id], affectedBy: [id] }).total !== 5),
    );
    expect(twice).toEqual([]);
  });
});

test("one who is pinned slips only the pin", () => {
  const { outcome } = under(srd35, "escape-artist.escape-grapple", ["pinned"]).resolve({ die: 20, opponentDie: 1 });
  expect(outcome.id).toBe("unpinned");
});

describe.each(["fatigued", "exhausted", "entangled", "nauseated"])("the %s", (condition) => {
  test.each([
    ["balance.uneven", { running: true }, { running: false }],
    ["balance.narrow", { accelerated: true, chargeFeet: 40 }, { accelerated: true }],
    ["balance.cross-roof", { accelerated: true, chargeFeet: 40 }, {}],
    ["hide.hide", { pace: "running" }, { pace: "full" }],
    ["move-silently.sneak", { pace: "running" }, { pace: "full" }],
  ])("neither run nor charge in %s", (id, running, walking) => {
    for (const ruleset of [srd35, knownLands]) {
      expect([running, walking].map((inputs) => Boolean(under(ruleset, id, [condition], inputs).blocked))).toEqual([
        true,
        false,
      ]);
    }
  });

  test("may still gallop, take a run-up, and hear another run", () => {
    const tasks = [
      ["ride.run-downhill"],
      ["jump.leap"],
      ["listen.hear-sneaker", { pace: "running" }],
      ["balance.run-downhill"],
    ];
    expect(tasks.map(([id, inputs]) => Boolean(under(srd35, id, [condition], inputs).blocked))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });
});

describe.each(["feeblemind", "transformation"])("%s", (spell) => {
  test.each(RULESETS)("stops all casting in $id", (ruleset) => {
    for (const verb of ["defensive", "distracted", "grappling"]) {
      expect(under(ruleset, `concentration.${verb}`, [spell]).blocked.reason).toMatch(/casting spells/);
    }
  });

  test("stops no other action, nor keeping a spell going", () => {
    const others = [
      { action: "skill" },
      { action: "power" },
      { action: "spell-like-ability" },
      { stage: "maintaining" },
    ];
    expect(others.filter((inputs) => under(srd35, "concentration.distracted", [spell], inputs).blocked)).toEqual([]);
    expect(under(srd35, "spellcraft.cast-fire-underwater", [spell]).blocked).toBeDefined();
  });
});

test.each([
  [srd35, "use-magic-device.use-wand", ["dex-damage:4"], { abilities: { dex: 4 } }, true],
  [srd35, "use-magic-device.use-wand", ["dex-damage:3"], { abilities: { dex: 4 } }, false],
  [srd30, "bluff.lie", [], { abilities: { dex: 0 } }, true],
  // Strength 0 is only helpless, and can speak.
  [srd35, "bluff.lie", [], { abilities: { str: 0 } }, false],
  [srd35, "use-psionic-device.use-dorje", ["paralyzed"], {}, false],
  [srd35, "use-psionic-device.activate-blindly", ["paralyzed"], {}, true],
  [srd35, "spot.read-lips", ["feeblemind"], {}, true],
  [srd30, "innuendo.send-message", ["feeblemind"], {}, true],
  [srd35, "perform.fascinate", ["blinded"], {}, true],
  [srd35, "diplomacy.wild-empathy", ["blinded"], {}, true],
  [srd30, "animal-empathy.influence", ["invisible"], {}, true],
  [srd35, "intimidate.demoralize", ["ring-of-invisibility"], {}, true],
  [srd35, "autohypnosis.act-disabled", ["stunned"], {}, true],
  [srd30, "spellcraft.identify-casting", ["dazed"], {}, false],
  [srd35, "perform:wind-instruments.earn", ["iron-body"], {}, true],
  [srd35, "perform:dance.earn", ["iron-body"], {}, false],
  [srd35, "listen.hear", ["negative-level:3"], { classes: { rogue: 3 } }, true],
  [srd35, "listen.hear", ["negative-level:3"], { classes: { rogue: 3 }, hitDice: 4 }, false],
  [srd35, "listen.hear", ["negative-level:3"], {}, false],
])("$0.id $1 under $2 with $3 is blocked: $4", (ruleset, id, affectedBy, actor, isBlocked) => {
  expect(Boolean(under(ruleset, id, affectedBy, {}, actor).blocked)).toBe(isBlocked);
});

test("an invisible character can menace a foe who is said to see them", () => {
  expect(under(srd35, "intimidate.demoralize", ["invisible"], { unseen: false }).blocked).toBeUndefined();
});

describe("the fascinated", () => {
  const penaltyOn = (ruleset, id, inputs) =>
    under(ruleset, id, ["fascinated"], inputs).bonus.total - under(ruleset, id, [], inputs).bonus.total;

  test.each([
    [srd35, "sense-motive.intercept-message"],
    [srd35, "spellcraft.identify-after-save"],
    [srd35, "psicraft.identify-manifesting"],
    [srd35, "autohypnosis.resist-fear"],
    [srd35, "climb.catch-self"],
    [srd35, "tumble.soften-fall"],
    [srd35, "balance.narrow", { tookDamage: true }],
    [srd35, "search.find", { passing: true }],
    [srd30, "ride.stay-in-saddle"],
    [srd30, "innuendo.intercept-message"],
    [srd30, "scry.notice"],
    [knownLands, "listen.hear", { fascinated: true, asleep: false }, 0],
    [knownLands, "perception.check"],
    [srd35, "knowledge.answer", {}, 0],
  ])("react in $0.id $1", (ruleset, id, inputs = {}, penalty = -4) => {
    expect([penaltyOn(ruleset, id, inputs), under(ruleset, id, ["fascinated"], inputs).blocked]).toEqual([
      penalty,
      undefined,
    ]);
  });

  test("react in a task that a house rule makes a reaction", () => {
    expect(penaltyOn(house({ newTasks: { "tumble.duck": { dc: 10, time: "reaction" } } }), "tumble.duck")).toBe(-4);
  });
});

describe("with no specialty named", () => {
  const used = (actor, id = "knowledge.check") => check(srd35.task(id), {}, actor);

  test.each([
    [{ classes: { druid: 3 }, ranks: { "knowledge:nature": 4, "knowledge:arcana": 5, survival: 5 } }, 8],
    [{ totals: { "knowledge:local": 2 }, ranks: { "knowledge:arcana": 5 } }, 5],
    [
      { totals: { "knowledge:local": 2, "knowledge:history": 3 }, affectedBy: ["inspire-competence:knowledge:local"] },
      4,
    ],
    // Half a rank is no training, whatever is added to it.
    [{ ranks: { "knowledge:local": 0.5, "knowledge:arcana": 1 }, feats: ["skill-focus:knowledge:local"] }, 1],
  ])("%j uses the best total, %i", (actor, total) => {
    expect(used(actor).bonus.total).toBe(total);
  });

  test("a task that calls for one field uses it", () => {
    const actor = { ranks: { "knowledge:arcana": 9, "knowledge:architecture-and-engineering": 2 } };
    expect(used(actor, "knowledge.spot-weak-ceiling")).toMatchObject({ blocked: undefined, bonus: { total: 2 } });
  });
});

test("a spell changes the size of whoever intimidates, and not of the default target", () => {
  const bonusUnder = (id, actor) => under(srd35, "intimidate.coerce", [id], {}, actor).bonus.total;
  expect([
    bonusUnder("enlarge-person"),
    bonusUnder("enlarge-person", { size: "small" }),
    bonusUnder("reduce-person"),
  ]).toEqual([9, 9, 1]);
});

test.each(RULESETS)("in $id, a table emulates a real ability score, and says which", (ruleset) => {
  const task = ruleset.task("use-magic-device.emulate-ability-score");
  const rowAt = (inputs) => dcTable([{ task, inputs }], { bonus: 0 })[0].rows.map(({ label, dc }) => [label, dc]);
  expect(rowAt({})).toEqual([["Emulate an ability score (score needed: 10)", 25]]);
  expect(rowAt({ neededScore: 14 })).toEqual([["Emulate an ability score (score needed: 14)", 29]]);
});

test.each(["leap", "hop-up", "down", "check"])(
  "a typed total in jump.%s is said to hold the modifier for speed",
  (verb) => {
    const assumed = (actor) => check(srd35.task(`jump.${verb}`), {}, { bonus: 5, ...actor }).assumptions;
    expect([{ speed: 20 }, { speed: 40 }, { speed: 25 }, { affectedBy: ["haste"] }].map(assumed)).toEqual([
      ["the total holds the −6 for speed"],
      ["the total holds the +4 for speed"],
      [],
      [],
    ]);
  },
);
