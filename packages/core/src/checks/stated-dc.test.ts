import { describe, expect, test } from "vitest";
import { check, describeOpponent } from "../index.ts";
import { atDc, canStateDc, concealed } from "../internal.ts";
import { extendedCheck } from "../scenes/index.ts";
import { RULESETS } from "../testing/every-task.ts";

const [srd30, srd35, knownLands] = RULESETS;
const stated = (id, dc, inputs = {}, ruleset = srd35) => atDc(ruleset.task(id), dc, inputs);
const FIGHTER = { classes: { fighter: 3 }, feats: [], race: "human", abilities: { int: 12 } };

describe("a stated DC", () => {
  test.each(RULESETS)("is the DC of every task of $id that can have one, and decides it", (ruleset) => {
    for (const task of ruleset.tasks.filter(canStateDc)) {
      const { dc, blocked, automatic, bonus } = check(atDc(task, 22), {}, { bonus: 12 });
      expect([dc?.total, blocked, automatic], task.id).toEqual([22, undefined, undefined]);
      const [short, enough] = [21, 22].map((total) => total - bonus.total);
      const withDie = (die) =>
        check(atDc(task, 22), { checkModifier: die - 10 }, { bonus: 12 }).resolve({ die: 10, opponentDie: 1 });
      expect([withDie(short).success, withDie(enough).success], task.id).toEqual([false, true]);
    }
  });

  test("is what limits go by", () => {
    expect(check(stated("knowledge.answer", 10), {}, {}).odds().success).toBe(0.55);
    expect(
      check(stated("knowledge.answer", 11, { difficulty: "easy" }), { difficulty: "easy" }, {}).blocked,
    ).toBeDefined();
    const inputs = { ground: "very-soft" };
    const isBlockedAt = (dc) => Boolean(check(stated("survival.follow-tracks", dc, inputs), inputs, FIGHTER).blocked);
    expect([10, 20].map(isBlockedAt)).toEqual([false, true]);
    expect(check(stated("knowledge.answer", 10), { situationalModifier: 5 }, {})).toMatchObject({
      blocked: undefined,
      dc: { total: 15 },
    });
  });

  test("holds the inputs that it was stated for, and moves with any others", () => {
    const wall = stated("climb.climb", 18, { surface: "rough", slippery: true });
    const dcWith = (inputs) => check(wall, { surface: "rough", slippery: true, ...inputs }).dc;
    expect(dcWith({}).lines).toEqual([{ label: "Set by the DM", value: 18, cite: "The DM" }]);
    expect(
      [{ slippery: false }, { corner: true }, { surface: "ledges" }].map((inputs) => dcWith(inputs).total),
    ).toEqual([13, 13, 3]);
  });

  test("keeps the task's consequences", () => {
    const outcomeOf = (task, die, inputs = {}) => check(task, inputs, { bonus: 0 }).resolve({ die }).outcome;
    expect(outcomeOf(stated("climb.climb", 18), 13, { fallFeet: 30 })).toMatchObject({ id: "fall", damage: "3d6" });
    expect(outcomeOf(stated("disable-device.disable", 18), 13).id).toBe("sprung");
    expect(outcomeOf(stated("jump.leap", 18), 15)).toMatchObject({ id: "grab-edge", feet: 15 });
    expect(outcomeOf(stated("heal.treat-poison", 18), 3, { patientSave: 17 }).resisted).toBe(false);
    expect(outcomeOf(stated("use-magic-device.emulate-ability-score", 18), 18).score).toBe(3);
    expect(extendedCheck(stated("open-lock.open", 11), { actor: { bonus: 0 }, rounds: 2 }).odds().finished).toBe(0.75);
  });

  test("stands for an opponent's result, which the situation still moves", () => {
    const sneak = stated("move-silently.sneak", 15);
    expect([check(sneak, { distanceFeet: 30 }).dc.total, describeOpponent(sneak)]).toEqual([12, undefined]);
    const threat = check(stated("intimidate.coerce", 15), {}, { bonus: 0 });
    expect([10, 11, 15].map((die) => threat.resolve({ die }).outcome.id)).toEqual(["misled", "failure", "success"]);
    expect(threat.notes).toEqual([]);
  });

  test("leaves the victim of a theft his own check", () => {
    expect(check(stated("sleight-of-hand.lift", 15), { opponentBonus: 3 }, { bonus: 0 })).toMatchObject({
      dc: { total: 15 },
      opponent: { total: 3 },
    });
  });

  test("assumes nothing of a foe, and still rises for unfamiliar magic", () => {
    expect(check(stated("tumble.past", 17, {}, knownLands), {}, { bonus: 0 })).toMatchObject({
      assumptions: [],
      notes: [],
    });
    expect(check(stated("spellcraft.identify-effect", 17, {}, knownLands), {}, { ...FIGHTER, bonus: 0 }).dc.total).toBe(
      27,
    );
  });

  test("is refused where there is nothing for it to replace, or where it is no DC", () => {
    expect(() => stated("profession.earn", 15)).toThrow(/has no DC to set/);
    expect(() => stated("jump.leap", 15, {}, srd30)).toThrow(/has no DC to set/);
    expect(() => stated("climb.climb", "15")).toThrow(/whole number/);
  });
});

describe("a concealed task", () => {
  test("lets a fighter roll for a trap that she cannot find", () => {
    const attempt = check(concealed(srd35.task("search.trap")), { dc: 21 }, { ...FIGHTER, bonus: 9 });
    expect(attempt).toMatchObject({
      blocked: undefined,
      outOfReach: { reason: expect.stringMatching(/Only a rogue/) },
    });
    expect(attempt.resolve({ die: 19 })).toMatchObject({ total: 28, success: false, outcome: { id: "failure" } });
    expect(attempt.take(20)).toMatchObject({ total: 29, success: false });
    expect(attempt.odds().success).toBe(0);
  });

  test("is still blocked by a limit that holds at any DC", () => {
    expect(check(concealed(srd35.task("search.magic-trap")), {}, FIGHTER).blocked.reason).toMatch(/Only a rogue/);
    expect(check(concealed(srd35.task("search.trap")), { dc: 21, distanceFeet: 20 }, FIGHTER).blocked.reason).toMatch(
      /within 10 ft/,
    );
  });

  test.each(RULESETS)("in $id, looks the same at any DC, and succeeds only where the open task does", (ruleset) => {
    const dice = { die: 20, opponentDie: 1 };
    for (const task of ruleset.tasks.filter(canStateDc)) {
      for (const actor of [FIGHTER, {}, { bonus: 30 }, { ...FIGHTER, bonus: 30 }]) {
        const faces = [5, 21, 37].map((dc) => {
          const open = atDc(task, dc);
          const attempt = check(concealed(open), {}, actor);
          expect(attempt.resolve(dice).success, task.id).toBe(check(open, {}, actor).resolve(dice).success);
          const { blocked, bonus, notes, assumptions } = attempt;
          return {
            blocked,
            bonus,
            notes,
            assumptions,
            total: attempt.resolve(dice).total,
            takes: [10, 20].map((number) => attempt.take(number).blocked),
          };
        });
        expect(faces.slice(1), task.id).toEqual([faces[0], faces[0]]);
      }
    }
  });
});
