import { describe, expect, test } from "vitest";
import { check, describeOpponent } from "../index.ts";
import { answeringTask } from "../internal.ts";
import { RULESETS } from "../testing/every-task.ts";
import { house } from "../testing/house-rules.ts";

const [srd30, srd35, knownLands] = RULESETS;
const GUARD = { name: "Guard", totals: { spot: 6, listen: 2, hide: 1 } };
const against = (ruleset, id, actor, inputs = {}, own = { bonus: 5 }) =>
  check(ruleset.task(id), inputs, own, { actor, ruleset });
const under = (...affectedBy) => ({ name: "Guard", bonus: 4, affectedBy });

test("an opponent rolls the skill that the task names, and the task's own terms still count", () => {
  expect(against(srd35, "move-silently.sneak", GUARD).opponent.total).toBe(2);
  const { opponent, inputs } = against(srd35, "hide.hide", GUARD, { distanceFeet: 30 });
  expect([opponent.total, inputs.opponentBonus]).toEqual([6 - 3, 6]);
  expect(opponent.lines[0]).toMatchObject({ label: "Guard: Spot total", value: 6 });
});

test("an input that the caller gives wins over the opponent's own figure", () => {
  expect(against(srd35, "hide.hide", GUARD, { distanceFeet: 30, opponentBonus: 19 }).opponent.total).toBe(16);
  expect(against(srd35, "hide.hide", GUARD, { opponentBonus: undefined }).opponent.total).toBe(6);
  expect(against(knownLands, "hide.hide", { ...GUARD, npc: false }, { opponentNpc: true }).dc.total).toBe(16);
});

test("ranks, race, feats and conditions each give a line", () => {
  const elf = { race: "elf", ranks: { spot: 4 }, abilities: { wis: 12 }, feats: ["alertness"], affectedBy: ["shaken"] };
  const { opponent } = against(srd35, "hide.hide", elf);
  expect(opponent.lines.map(({ value }) => value).sort()).toEqual([-2, 1, 2, 2, 4]);
});

test.each([
  ["glibness helps a lie", "sense-motive.detect-lie", under("glibness"), {}, 34],
  ["but no secret message", "sense-motive.intercept-message", under("glibness"), {}, 4],
  ["a hawk's master sees well", "hide.hide", { bonus: 4, familiar: "hawk" }, {}, 7],
  ["an impostor's magic counts", "spot.see-through-disguise", under("disguise-self"), {}, 14],
  ["a sniper is seen as any hider is", "hide.snipe", under("dazzled"), { distanceFeet: 20 }, 1],
  ["resisting a feint is a reaction", "bluff.feint", under("fascinated"), {}, 0],
  ["watching a thief is an opposed check", "sleight-of-hand.lift", under("moment-of-prescience:15"), {}, 19],
  [
    "a rival's size cows a crowd",
    "intimidate.direct-crowd",
    { bonus: 4, size: "large" },
    { contested: true, opponentSize: "medium" },
    8,
  ],
])("%s", (_, id, actor, inputs, total) => {
  expect(against(srd35, id, actor, inputs).opponent.total).toBe(total);
});

test.each([
  ["spot.see-hider", under("invisible"), { invisibility: "moving" }, 24],
  ["hide.hide", under("fascinated"), { opponentFascinated: true }, 0],
  ["move-silently.sneak", under("fascinated"), { opponentFascinated: true }, 0],
  [
    "escape-artist.escape-ropes",
    { totals: { "use-rope": 4 }, affectedBy: ["animate-rope"] },
    { animatedRope: true },
    16,
  ],
  ["escape-artist.escape-ropes", { ranks: { "escape-artist": 5 } }, { opponentSynergy: true }, 12],
  ["use-rope.bind", { ranks: { "use-rope": 5 } }, { opponentSynergy: true }, 2],
])("in %s, a fact counts once, whether it is on the opponent, an input or both", (id, actor, inputs, total) => {
  const totals = [against(srd35, id, actor), against(srd35, id, actor, inputs)].map(({ opponent }) => opponent.total);
  expect(totals).toEqual([total, total]);
});

test("an invisible hider may be still, and is never seen", () => {
  expect(against(srd35, "spot.see-hider", under("invisible"), { invisibility: "still" }).opponent.total).toBe(44);
  const { outcome } = against(srd35, "spot.see-hider", under("invisible"), {}, { bonus: 50 }).resolve({
    die: 9,
    opponentDie: 1,
  });
  expect(outcome.text).toMatch(/cannot see them/);
});

describe("an opponent who cannot resist", () => {
  test.each(RULESETS)("loses in $id, and only by the sense that is lost", (ruleset) => {
    const isWalkover = (id, condition) =>
      against(ruleset, id, under(condition), {}, { bonus: -9 }).odds().success === 1;
    expect(["blinded", "deafened", "dead"].map((each) => isWalkover("hide.hide", each))).toEqual([true, false, true]);
    expect(["blinded", "deafened", "dead"].map((each) => isWalkover("move-silently.sneak", each))).toEqual([
      false,
      true,
      true,
    ]);
  });

  test("is named, with the rule", () => {
    const { automatic, opponentBlocked } = against(srd35, "hide.hide", under("blinded"));
    expect(automatic).toEqual({
      reason: expect.stringMatching(/^Guard cannot resist. Blinded/),
      cite: "3.5 SRD, Conditions",
    });
    expect(opponentBlocked).toEqual(automatic);
  });

  test.each([srd35, knownLands])("notices no thief in $id, who must still reach DC 20", (ruleset) => {
    const attempt = against(ruleset, "sleight-of-hand.lift", under("blinded"));
    expect(attempt).toMatchObject({ automatic: undefined, opponent: undefined, otherDc: undefined });
    expect(attempt.odds().outcomes.map(({ outcome, chance }) => [outcome.id, chance])).toEqual([
      ["missed", 0.7],
      ["taken", 0.3],
    ]);
  });

  test("may be one who cannot keep up the pace that is asked", () => {
    const isLost = (id, inputs) => Boolean(against(srd35, id, under("fatigued"), inputs).opponentBlocked);
    expect([isLost("listen.hear-sneaker", {}), isLost("listen.hear-sneaker", { pace: "running" })]).toEqual([
      false,
      true,
    ]);
    expect(isLost("listen.locate", { activity: "running" })).toBe(true);
  });

  test("does not help one who cannot try either", () => {
    expect(against(srd35, "hide.hide", under("blinded"), { cover: "none" }).odds().success).toBe(0);
  });

  test("is assumed to have been so when the knot was tied", () => {
    const { assumptions } = against(srd35, "escape-artist.escape-ropes", under("dead"));
    expect(assumptions).toEqual(["that what affects Guard now did so at the time"]);
  });
});

test("what is not known of an opponent is on the face", () => {
  expect(against(srd35, "bluff.lie", GUARD).assumptions).toEqual(["Wisdom 10 for Guard"]);
  expect(against(srd35, "hide.hide", GUARD).assumptions).toEqual([]);
  expect(against(srd35, "hide.hide", {}, { opponentBonus: 3 }).assumptions).toEqual([]);
});

test("an opponent with no part in the check is named", () => {
  expect(against(srd35, "sleight-of-hand.palm", under("blinded")).notes).toEqual(["Guard has no part in this."]);
});

describe("under house rules", () => {
  test("a changed or removed term of the contest holds for a character too", () => {
    const opponent = { "distance-feet": { input: "distanceFeet", value: -1, per: 5 }, "opponent-distracted": null };
    const ruleset = house({ tasks: { "hide.hide": { opponent } } });
    expect(against(ruleset, "hide.hide", GUARD, { distanceFeet: 20 }).opponent.total).toBe(2);
  });

  test("a plain check answers where the book's task is gone", () => {
    const ruleset = house({ remove: ["spot.see-hider"] });
    expect(against(ruleset, "hide.hide", GUARD, { distanceFeet: 20 }).opponent.total).toBe(4);
  });

  test("a new contest takes the specialty that it names", () => {
    const ruleset = house({ newTasks: { "bluff.pose": { against: "knowledge:history" } } });
    const sage = { ranks: { "knowledge:arcana": 9, "knowledge:history": 3 } };
    expect(against(ruleset, "bluff.pose", sage).opponent.total).toBe(3);
  });
});

test.each([
  [srd35, "hide.hide", { who: "Observer", skillIds: ["spot"], inputs: ["opponentBonus"] }],
  [knownLands, "hide.hide", { who: "Observer", skillIds: ["perception"], inputs: ["opponentBonus"] }],
  [
    srd35,
    "bluff.feint",
    { who: "Target", skillIds: ["sense-motive"], inputs: ["opponentBonus", "opponentBaseAttack"] },
  ],
  [srd30, "escape-artist.escape-grapple", { who: "Grappler", skillIds: [], inputs: ["opponentBonus"] }],
  [knownLands, "tumble.past", { who: "Foe", skillIds: [], inputs: ["reflexScore", "reflexBonus"] }],
  [srd35, "tumble.past", undefined],
])("describes what $0.id $1 takes from an opponent", (ruleset, id, description) => {
  expect(describeOpponent(ruleset.task(id))).toEqual(description);
});

test.each(RULESETS)("in $id, every contest takes an opponent, and needs only the skills that it lists", (ruleset) => {
  for (const task of ruleset.tasks.filter(({ opposed }) => opposed)) {
    const loaded = describeOpponent(task).skillIds.map((id) => ruleset.skill(id));
    const skill = (id) => loaded.find((each) => each.id === id);
    expect(() => check(task, {}, {}, { actor: GUARD, ruleset: { skill } }), task.id).not.toThrow();
    if (task.otherSide?.answeredBy) expect(answeringTask(task, ruleset).id).toBe(task.otherSide.answeredBy);
  }
});

test("an opponent that cannot be used is refused", () => {
  const hide = srd35.task("hide.hide");
  expect(() => against(srd35, "climb.check", GUARD)).toThrow(/climb.check takes none/);
  expect(() => check(hide, {}, {}, GUARD)).toThrow(/opponent/);
  expect(() => check(hide, {}, {}, { actor: GUARD })).toThrow(/opponent.ruleset/);
  expect(() => check(hide, {}, {}, { actor: GUARD, ruleset: srd30 })).toThrow(/opponent.ruleset/);
  expect(() => describeOpponent("hide.hide")).toThrow(/Use a task/);
});
