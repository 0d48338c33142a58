import { describe, expect, test } from "vitest";
import { check, describeActor, findTasks } from "../../index.ts";
import { knownLands } from "../../known-lands/index.ts";
import { srd30 } from "../../srd30/index.ts";
import { srd35 } from "../../srd35/index.ts";
import { bonusOf, dcOf } from "../../testing/helpers.ts";

const taskOf = (verb) => srd35.task(`ability.${verb}`);
const outcomeOn = (die, verb, inputs = {}, actor = {}) => check(taskOf(verb), inputs, actor).resolve({ die }).outcome;
const HARDY = { abilities: { con: 14, dex: 16, str: 18, wis: 8 }, feats: ["endurance"] };

test.each([
  ["forced-march", "con", 2 + 4],
  ["keep-running", "con", 2 + 4],
  ["long-chase", "con", 2 + 4],
  ["resist-thirst", "con", 2 + 4],
  ["resist-hunger", "con", 2 + 4],
  ["resist-suffocation", "con", 2 + 4],
  ["survive-burial", "con", 2],
  ["chase", "dex", 3],
  ["heave", "str", 4],
  ["avoid-mishap", "wis", -1],
])("%s asks for %s, and is %i for a hardy character", (verb, ability, bonus) => {
  expect(bonusOf(taskOf(verb), {}, HARDY)).toBe(bonus);
  const scores = describeActor(taskOf(verb)).filter(({ name }) => name.startsWith("abilities."));
  expect(scores.map(({ name }) => name)).toEqual([`abilities.${ability}`]);
});

test("a form for an ability check asks for no ranks and no Skill Focus", () =>
  expect(describeActor(taskOf("break")).map(({ name }) => name)).toEqual(["race", "abilities.str", "size"]));

test.each([
  ["forced march", "forced-march"],
  ["keep running", "keep-running"],
  ["chase", "chase"],
  ["long chase", "long-chase"],
  ["starvation", "resist-hunger"],
  ["lift a portcullis", "heave"],
])("%j finds %s", (words, verb) => {
  expect(findTasks(srd35, words)[0]).toBe(taskOf(verb));
});

describe("a forced march", () => {
  const march = taskOf("forced-march");

  test("is free for 8 hours, and then DC 10 + 2 for each extra hour", () => {
    expect(check(march, { hoursMarched: 8, ridden: true }).automatic).toBeDefined();
    expect([9, 10, 16].map((hoursMarched) => dcOf(march, { hoursMarched }))).toEqual([12, 14, 26]);
  });

  test("hurts and tires on a failure, in the edition's word", () => {
    expect(outcomeOn(12, "forced-march")).toMatchObject({ nonlethalDamage: "", fatigued: false });
    expect(outcomeOn(11, "forced-march")).toMatchObject({ nonlethalDamage: "1d6", fatigued: true });
    expect(check(srd30.task(march.id)).resolve({ die: 1 }).outcome.text).toContain("subdual");
  });

  test("always fails for a ridden mount, and goes on for the fatigued but not the paralyzed", () => {
    expect(check(march, { ridden: true }).blocked.reason).toContain("lethal");
    expect(check(march, {}, { affectedBy: ["fatigued"] }).blocked).toBeUndefined();
    expect(check(march, {}, { affectedBy: ["paralyzed"] }).blocked).toBeDefined();
  });
});

describe("running on", () => {
  const run = taskOf("keep-running");

  test("says that its DC is assumed, and takes the DM's", () => {
    const attempt = check(run, { earlierChecks: 3 }, HARDY);
    expect([attempt.dc.total, attempt.assumptions]).toEqual([13, ["+1 for each earlier check", "a first DC of 10"]]);
    expect(check(run, { dc: 14 }, HARDY)).toMatchObject({ dc: { total: 14 }, assumptions: [] });
  });

  test.each([
    [{}, 4 * 30],
    [{ feats: ["run"] }, 5 * 30],
    [{ armor: "full-plate" }, 3 * 20],
    [{ armor: "full-plate", feats: ["run"] }, 4 * 20],
    [{ carriedPounds: 100 }, 3 * 20],
  ])("carries %j %i ft", (actor, feet) => {
    expect(outcomeOn(20, "keep-running", {}, actor).feet).toBe(feet);
  });

  test.each([{ affectedBy: ["fatigued"] }, { carriedPounds: 101 }])("is closed to %j", (actor) => {
    expect(check(run, {}, actor).blocked).toBeDefined();
  });
});

describe("a chase", () => {
  const chase = taskOf("chase");

  test("is rolled only at equal speeds", () => {
    const chances = [25, 30, 35].map(
      (rivalSpeedFeet) => check(chase, { rivalSpeedFeet }, { speed: 30 }).odds().success,
    );
    expect(chances).toEqual([1, 0.5, 0]);
    expect(check(chase, {}, HARDY).assumptions).toEqual(["equal speeds"]);
  });

  test.each(["chase", "long-chase"])("%s ends in a capture when the pursuer wins", (verb) => {
    const caught = (side, opponentDie) =>
      check(taskOf(verb), { side }).resolve({ die: 10, opponentDie }).outcome.caught;
    expect([caught("pursuing", 9), caught("pursuing", 11)]).toEqual([true, false]);
    expect([caught("fleeing", 9), caught("fleeing", 11)]).toEqual([false, true]);
  });

  test("takes a rival's speed, score and feats from the rival", () => {
    const against = (verb, actor) => check(taskOf(verb), {}, { ...HARDY, speed: 30 }, { actor });
    expect(against("chase", { ...HARDY, race: "elf" })).toMatchObject({ opponent: { total: 3 }, assumptions: [] });
    expect(against("long-chase", HARDY).opponent.total).toBe(2 + 4);
    const rivals = [{ race: "dwarf" }, { speed: 30, affectedBy: ["stunned"] }, { speed: 40 }];
    expect(rivals.map((rival) => against("chase", rival).odds().success)).toEqual([1, 1, 0]);
    expect(against("chase", HARDY).assumptions).toEqual(["speed 30 ft for the opponent"]);
  });

  test("is the player's roll in Known Lands", () => {
    expect(dcOf(knownLands.task(chase.id), { opponentBonus: 3 })).toBe(13);
  });
});

test.each([
  ["resist-thirst", "hoursWithout", 24 + 14],
  ["resist-hunger", "daysWithout", 3],
  ["resist-suffocation", "roundsWithout", 2 * 14],
])("%s starts at DC 10 once %s passes %i, and rises by 1", (verb, input, free) => {
  const after = (more) => check(taskOf(verb), { [input]: free + more }, HARDY);
  expect([0, 1].map((more) => Boolean(after(more).automatic))).toEqual([true, false]);
  expect([1, 2, 6].map((more) => after(more).dc.total)).toEqual([10, 11, 15]);
});

test("one who is buried checks at DC 15 though unconscious", () => {
  expect(check(taskOf("survive-burial"), {}, { affectedBy: ["unconscious"] }).odds().success).toBe(0.3);
});

test.each([
  ["portcullis", 25, true],
  ["dig-out", 25, false],
  ["rescue", 15, true],
  ["hold-on", 10, false],
  ["heavy-catapult", 15, true],
  ["light-catapult", 10, true],
])("the effort %s is DC %i, and allows taking 20: %s", (effort, dc, takes20) => {
  const attempt = check(taskOf("heave"), { effort });
  expect([attempt.dc.total, !attempt.take(20).blocked]).toEqual([dc, takes20]);
});

test("a scroll's mishap is avoided at DC 5, but never on a natural 1", () => {
  const chanceAt = (wis) => check(taskOf("avoid-mishap"), {}, { abilities: { wis } }).odds().success;
  expect([10, 30].map(chanceAt)).toEqual([0.8, 0.95]);
});
