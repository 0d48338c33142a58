import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { bonusOf, dcOf } from "../testing/helpers.ts";
import { house, problemOf, samplesIn } from "../testing/house-rules.ts";

const total = (ruleset, skill, actor) => skillBonus(ruleset.skill(skill), actor).total;
const KNOWN_LANDS = { extends: "known-lands" };

describe("skills", () => {
  test("change their ability, training, armor penalty and terms", () => {
    const Tumble = { ability: "Strength", trainedOnly: false, armorPenalty: 2, bonus: { "feat-acrobatic": null } };
    const rules = house({ skills: { Tumble } });
    const actor = { abilities: { str: 16 }, armor: "chain-shirt", feats: ["acrobatic"] };
    expect(check(rules.task("tumble.past"), {}, actor)).toMatchObject({ blocked: undefined, bonus: { total: 3 - 4 } });
  });

  test("are added, with a plain check", () => {
    const rules = house({ newSkills: { "Sea lore": { ability: "wis", trainedOnly: true } } });
    const attempt = check(rules.task("sea-lore.check"), {}, { ranks: { "Sea Lore": 4 }, abilities: { wis: 14 } });
    expect(attempt).toMatchObject({ bonus: { total: 6 }, notes: [] });
    expect(check(rules.task("sea-lore.check")).blocked.reason).toMatch(/^Sea lore needs training/);
  });

  test("are renamed, and answer to both names in the file and after it", () => {
    const rules = house({ rename: { Tumble: "Acrobatics" }, tasks: { "Acrobatics.past": { dc: 12 } } });
    expect(dcOf(rules.task("tumble.past"))).toBe(12);
    expect(total(rules, "Acrobatics", { ranks: { tumble: 3 } })).toBe(3);
  });

  test("can take back a name that they once had", () => {
    expect(house({ rename: { Survival: "Wilderness Lore" } }).skill("survival").name).toBe("Wilderness Lore");
  });

  test("are merged in steps, in any order", () => {
    const rules = house({ merge: { Movement: ["Athletics", "Tumble"], Athletics: ["Climb", "Jump"] } });
    expect(["climb", "jump", "tumble"].map((id) => rules.skill(id).name)).toEqual(["Movement", "Movement", "Movement"]);
    expect(rules.skill("movement").ability).toBe("str");
  });

  test("are removed, and so are tasks", () => {
    const rules = house({ remove: ["Jump", "Tumble.entertain"] });
    expect(rules.tasks.filter(({ id }) => /^jump\.|^tumble\.entertain/.test(id))).toEqual([]);
    expect(total(rules, "tumble", { ranks: { jump: 5 } })).toBe(0);
  });

  test("answer to their old names under Known Lands", () => {
    const rules = house({ ...KNOWN_LANDS, skills: { Listen: { ability: "int" } }, races: { Dwarf: { Hide: 1 } } });
    expect(rules.skill("perception").ability).toBe("int");
    expect(total(rules, "stealth", { race: "dwarf" })).toBe(1);
  });

  test.each([
    [{ skills: { Tumbel: {} } }, /Did you mean "tumble"/],
    [{ skills: { Jump: null } }, /list it under "remove"/],
    [{ skills: { "Knowledge (arcana)": {} } }, /whole skill/],
    [{ skills: { Jump: { bonus: { x: { input: "kind" } } } } }, /has no inputs/],
    [{ skills: { "Move Silently": {}, "move-silently": {} } }, /given twice/],
    [{ ...KNOWN_LANDS, skills: { Listen: {}, Spot: {} } }, /given twice: here, and as "Listen"/],
    [{ ...KNOWN_LANDS, remove: ["Psicraft"] }, /part of Spellcraft/],
    [{ ...KNOWN_LANDS, rename: { Jump: "Listen" } }, /already a name of Perception/],
    [{ newSkills: { Sailing: {} } }, /key ability/],
    [{ newSkills: { Jump: { ability: "dex" } } }, /already a name of Jump/],
    [{ newSkills: { "Lore (sea)": { ability: "int" } } }, /cannot name a skill/],
    [{ merge: { Jump: ["Climb"], Climb: ["Swim"], Swim: ["Jump"] } }, /loop: Climb into Jump into Swim into Climb/],
    [{ merge: { A: ["Jump"], B: ["Jump"] } }, /already becomes A/],
    [{ merge: { Athletics: [] } }, /no other skill/],
    [{ merge: { Athletics: ["Climb", "Jmup"] } }, /Did you mean "jump"/],
    [{ rename: { Jump: "Climb" } }, /"merge": { "Climb": \["Jump"\] }/],
    [{ rename: { Jump: "Move", Climb: "Move" } }, /already names another skill/],
    [{ remove: ["Jump"], merge: { Athletics: ["Climb", "Jump"] } }, /under "remove"/],
    [{ remove: ["Jump"], tasks: { "jump.leap": {} } }, /under "remove"/],
    [{ remove: ["jump.leap"], tasks: { "jump.leap": {} } }, /under "remove"/],
    [{ remove: ["jump.check"] }, /keeps its plain check/],
  ])("refuse %j", (changes, message) => expect(problemOf(changes).message).toMatch(message));
});

describe("feats, races and synergies", () => {
  test("change, lose and gain a bonus", () => {
    const rules = house({
      feats: { Alertness: { Listen: 3, Spot: null, Search: 1 } },
      races: { Elf: { Listen: null } },
    });
    const actor = { race: "elf", feats: ["alertness"] };
    expect(["listen", "spot", "search"].map((id) => total(rules, id, actor))).toEqual([3, 2, 3]);
    expect(skillBonus(rules.skill("listen"), actor).lines.at(-1)).toEqual({
      label: "Alertness",
      value: 3,
      cite: "Greyfen, Listen",
    });
  });

  test("can be new", () => {
    const rules = house({
      newFeats: { "Sea Legs": { Balance: 2, "tumble.past": 1 } },
      newRaces: { Goblin: { size: "Small", speed: 30, Hide: 2 } },
    });
    const actor = { race: "Goblin", feats: ["Sea Legs"], ranks: { tumble: 1 } };
    expect(skillBonus(rules.skill("balance"), actor)).toMatchObject({ total: 2, notes: [] });
    expect(total(rules, "hide", actor)).toBe(4 + 2);
    expect(["tumble.past", "tumble.through"].map((id) => bonusOf(rules.task(id), {}, actor))).toEqual([2, 1]);
  });

  test("go from the skill that has the ranks to the skill that is helped", () => {
    const rules = house({ synergies: { Jump: { Tumble: null, Swim: 1 }, "Knowledge (arcana)": { Spellcraft: 4 } } });
    const actor = { ranks: { jump: 5, "knowledge:arcana": 5 } };
    expect(["tumble", "swim", "spellcraft"].map((id) => total(rules, id, actor))).toEqual([0, 1, 4]);
  });

  test("can be limited to a specialty", () => {
    const rules = house({ races: { Gnome: { "Craft (alchemy)": 4, "Craft (toys)": 1 } } });
    expect(["alchemy", "toys", "boats"].map((trade) => total(rules, `craft:${trade}`, { race: "gnome" }))).toEqual([
      4, 1, 0,
    ]);
  });

  test("a bare number for a bonus that holds only sometimes is refused, with both things it could mean", () => {
    const problem = problemOf({ feats: { Run: { Jump: 6 } } });
    const bonuses = [...samplesIn(problem), null].map((Jump) => {
      const leap = house({ feats: { Run: { Jump } } }).task("jump.leap");
      return ["running", "standing"].map((kind) => bonusOf(leap, { kind }, { feats: ["run"] }));
    });
    expect(bonuses).toEqual([
      [6, 0],
      [6, 6],
      [0, 0],
    ]);
  });

  test("a bonus moves from a skill to one of its tasks", () => {
    const rules = house({ feats: { Acrobatic: { "tumble.past": 2, Tumble: null } } });
    const bonuses = ["tumble.past", "tumble.through"].map((id) =>
      bonusOf(rules.task(id), {}, { feats: ["acrobatic"] }),
    );
    expect(bonuses).toEqual([2, 0]);
  });

  test.each([
    [{ feats: { Alertnes: { Spot: 3 } } }, /Did you mean "alertness".*"newFeats"/],
    [{ races: { Goblin: { Hide: 2 } } }, /"newRaces"/],
    [{ feats: { Alertness: { Jump: null } } }, /nothing to remove/],
    [{ feats: { Acrobatic: { "tumble.past": 4 } } }, /helps all of Tumble/],
    [{ feats: { "Skill Focus": { Jump: 4 } } }, /feat-skill-focus/],
    [{ races: { Gnome: { Craft: 4 } } }, /only sometimes/],
    [{ races: { Gnome: { "Craft (alchemi)": 4 } } }, /Did you mean "craft:alchemy"/],
    [{ races: { Elf: { "Speak Language": 1 } } }, /never rolled/],
    [{ synergies: { Jump: { Jump: 2 } } }, /to itself/],
    [{ ...KNOWN_LANDS, feats: { Alertness: { Listen: 3, Spot: 4 } } }, /also changes elsewhere/],
  ])("refuse %j", (changes, message) => expect(problemOf(changes).message).toMatch(message));
});
