import { describe, expect, test } from "vitest";
import { check, skillBonus } from "../index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { situationsOf, TRAINED } from "../testing/every-task.ts";
import { knownLands } from "./index.ts";
import { knownLands30 } from "./over-30.ts";

const CHANGED = ["bluff.lie", "concentration.defensive", "tumble.past", "tumble.through"];
const OLD_NAMES = /\b(Listen|Spot|Hide|Move Silently|Psicraft|Use Psionic Device)\b/;

const chances = (attempt) => {
  const { success, outcomes } = attempt.odds();
  return [success, outcomes.map(({ outcome, chance }) => [outcome.id, chance])];
};

function wordsOf(task, inputs, actor) {
  const attempt = check(task, inputs, actor);
  const lines = [attempt.bonus, attempt.dc, attempt.opponent].flatMap((side) => side?.lines ?? []);
  return [
    ...attempt.notes,
    ...lines.map(({ label }) => label),
    ...attempt.odds().outcomes.map(({ outcome }) => outcome.text),
    attempt.retry.text,
    attempt.time.text,
    attempt.take(10).blocked?.reason ?? "",
  ];
}

describe.each([
  [knownLands, srd35],
  [knownLands30, srd30],
])("$id", (layered, base) => {
  test("no opposed task between a player and an NPC asks for a second die", () => {
    const opposed = layered.tasks.filter((task) => task.opposed);
    expect(opposed.length).toBeGreaterThan(15);
    for (const task of opposed) {
      for (const inputs of situationsOf(task).filter((each) => !("opponentNpc" in each))) {
        for (const npc of [false, true]) {
          const attempt = check(task, inputs, { ...TRAINED, npc });
          expect(attempt.opponent, task.id).toBeUndefined();
          expect(attempt.roll(), task.id).not.toHaveProperty("opponentDie");
        }
      }
    }
  });

  test.each(base.tasks.filter(({ id }) => !CHANGED.includes(id)))("$id has its base's odds", (task) => {
    // Between two player characters, even an opposed check rolls as the book says.
    const same = task.opposed ? { opponentNpc: false } : {};
    const situations = situationsOf(task).filter((inputs) => !inputs.opponentNpc);
    for (const inputs of task.opposed ? situations.slice(0, 4) : situations) {
      const odds = (each) => chances(check(each, { ...inputs, ...same }, TRAINED));
      expect(odds(layered.task(task.id)), JSON.stringify(inputs)).toEqual(odds(task));
    }
  });

  test("no result or label speaks of a skill that was replaced", () => {
    const texts = layered.tasks.flatMap((task) => [
      ...Object.values(task.inputs).flatMap(({ label, hint = "", rows = [] }) => [
        label,
        hint,
        ...rows.map((row) => row.label),
      ]),
      ...situationsOf(task).flatMap((inputs) => wordsOf(task, inputs, TRAINED)),
      ...wordsOf(task, {}, { ranks: { hide: 5, listen: 5, psicraft: 5, "use-psionic-device": 5 } }),
    ]);
    // "Hide armor" and an opening "Hide a…" are not the skill.
    expect(
      [...new Set(texts)].filter((text) => OLD_NAMES.test(text.replace(/^(Hide|Spot|Listen) (?!check|bonus)/, ""))),
    ).toEqual([]);
  });

  test("the player rolls against 10 + the NPC's bonus, whoever acts, and meeting the DC wins", () => {
    const sneak = layered.task("move-silently.sneak");
    const player = check(sneak, { opponentBonus: 4, pace: "full", distanceFeet: 20 }, { bonus: 9 });
    expect([player.roller, player.bonus.total, player.dc.total]).toEqual(["actor", 4, 12]);
    expect([7, 8].map((die) => player.resolve({ die }).success)).toEqual([false, true]);
    expect(player.dc.lines[0].cite).toMatch(/Known Lands/);

    const npc = check(sneak, { opponentBonus: 4, pace: "full", distanceFeet: 20 }, { bonus: 9, npc: true });
    expect([npc.roller, npc.bonus.total, npc.dc.total]).toEqual(["opponent", 2, 14]);
    expect([11, 12].map((die) => npc.resolve({ die }).success)).toEqual([true, false]);
  });

  test("the free modifiers keep their direction when the opponent rolls", () => {
    const chance = (inputs) => check(layered.task("hide.hide"), inputs, { bonus: 0, npc: true }).odds().success;
    expect([chance({}), chance({ situationalModifier: 2 }), chance({ checkModifier: 2 })]).toEqual([0.45, 0.35, 0.55]);
  });

  test("a pocket is picked on DC 20, and unseen on 10 + Spot; an NPC thief's result is 10 + its bonus", () => {
    const lift = layered.task("pick-pocket.lift");
    const player = check(lift, { opponentBonus: 12 }, { bonus: 10 });
    expect(
      [9, 10, 11, 12].map((die) => player.resolve({ die }).outcome).map(({ taken, noticed }) => [taken, noticed]),
    ).toEqual([
      [false, true],
      [true, true],
      [true, true],
      [true, false],
    ]);
    const thief = (bonus, die) => check(lift, { opponentBonus: 5 }, { bonus, npc: true }).resolve({ die }).outcome;
    expect(thief(10, 14)).toMatchObject({ taken: true, noticed: false });
    expect(thief(10, 15)).toMatchObject({ taken: true, noticed: true });
    expect(thief(9, 1)).toMatchObject({ taken: false, noticed: false });
  });

  test("old names work in skills, tasks, ranks, totals, feats and bonuses", () => {
    const perception = layered.skill("perception");
    const total = (actor) => skillBonus(perception, actor).total;
    expect(["listen", "spot", "hide", "psicraft"].map((id) => layered.skill(id).id)).toEqual([
      "perception",
      "perception",
      "stealth",
      "spellcraft",
    ]);
    expect(layered.task("perception.hear")).toBe(layered.task("listen.hear"));
    expect(total({ ranks: { listen: 3, spot: 6 } })).toBe(6);
    expect(skillBonus(perception, { totals: { listen: 4, spot: 2 } }).notes.join()).toMatch(/better/);
    expect(total({ feats: ["skill-focus:spot"] })).toBe(base === srd35 ? 3 : 2);
    expect(total({ bonuses: [{ skill: "spot", value: 5 }] })).toBe(5);
    expect(total({ race: "elf", feats: ["alertness"] })).toBe(4);
    expect(check(layered.task("spot.notice"), {}, { race: "gnome" }).bonus.total).toBe(2);
    expect(check(layered.task("move-silently.sneak"), {}, { size: "small" }).bonus.total).toBe(4);
  });

  test.each([
    ["fine", 1 / 16],
    ["diminutive", 1 / 8],
    ["tiny", 1 / 4],
    ["small", 1 / 2],
    ["medium", 1],
    ["large", 2],
    ["huge", 4],
    ["gargantuan", 8],
    ["colossal", 16],
  ])("Balance's bands for a %s creature are %d as wide", (size, scale) => {
    const at = (inches) => check(layered.task("balance.narrow"), { widthInches: inches * scale }, { ...TRAINED, size });
    expect([1.99, 2, 6.99, 7, 12].map((inches) => at(inches).dc.total)).toEqual([20, 15, 15, 10, 10]);
    expect([12, 12.01].map((inches) => Boolean(at(inches).automatic))).toEqual([false, true]);
  });

  test.each(["bluff.lie", "diplomacy.convince"])("%s is 10 + the target's bonus + attitude + situation", (id) => {
    const { dc } = check(layered.task(id), { opponentBonus: 4, attitudeModifier: -2, situationalModifier: 5 }, TRAINED);
    expect(dc.total).toBe(17);
    expect(dc.lines.filter(({ cite }) => !/Known Lands|The DM/.test(cite))).toEqual([]);
  });

  test.each([
    ["spell", 19, 12],
    ["spell-like-ability", 19, 12],
    ["power", 19, 8],
    ["skill", 16, 8],
  ])("acting defensively with a %s is DC %i at %i", (action, dc, bonus) => {
    const actor = { ...TRAINED, feats: ["combat-casting"] };
    const attempt = check(layered.task("concentration.defensive"), { action, spellLevel: 3, reflexScore: 16 }, actor);
    expect([attempt.dc.total, attempt.bonus.total]).toEqual([dc, bonus]);
    expect(attempt.resolve({ die: 1 }).outcome.disrupted).toBe(true);
    expect(check(layered.task("concentration.grappling"), { action }, actor).bonus.total).toBe(bonus);
  });

  test("unfamiliar magic is +10 on every Spellcraft task", () => {
    for (const task of layered.skill("spellcraft").tasks) {
      const dc = (unfamiliarMagic) => check(task, { unfamiliarMagic }, TRAINED).dc.total;
      expect(dc(true) - dc(false), task.id).toBe(10);
      expect(task.main).toContain("unfamiliarMagic");
    }
  });

  test("avoiding encounters is DC 15 + situation, and gives its margin", () => {
    const attempt = check(layered.task("survival.avoid-encounters"), { situationalModifier: 3 }, TRAINED);
    expect([9, 10].map((die) => attempt.resolve({ die }).outcome)).toMatchObject([
      { id: "failure", margin: -1 },
      { id: "success", margin: 0 },
    ]);
  });

  test("tumbling is against the Reflex Save Score, and each task has its own failure", () => {
    const [past, through] = ["past", "through"].map((verb) =>
      check(layered.task(`tumble.${verb}`), { reflexScore: 14, earlierFoes: 2 }, { bonus: 0, speed: 40 }),
    );
    expect([past.dc.total, through.dc.total]).toEqual([18, 28]);
    expect(past.resolve({ die: 17 }).outcome).toMatchObject({ feet: 20, provokes: true, stopped: false });
    expect(past.resolve({ die: 18 }).outcome).toMatchObject({ feet: 20, provokes: false });
    expect(through.resolve({ die: 20 }).outcome).toMatchObject({ feet: 0, provokes: true, stopped: true });
    expect(through.dc.lines.every(({ cite }) => cite === "Known Lands, Tumble")).toBe(true);
  });

  test.each(["tumble.past", "concentration.defensive"])("%s takes a save bonus, and shows the assumed base", (id) => {
    const inputs = id.startsWith("tumble") ? {} : { spellLevel: 0 };
    const { dc, notes } = check(layered.task(id), { ...inputs, reflexBonus: 3 }, TRAINED);
    expect(dc.total).toBe(15);
    expect(dc.lines[0]).toMatchObject({ value: 12, label: "Save score base", assumed: true });
    expect(notes.join()).toMatch(/lost/);
    expect(check(layered.task(id), { ...inputs, reflexBonus: 3, reflexScore: 20 }, TRAINED).dc.total).toBe(20);
  });
});

test("3.5's surfaces still count when tumbling", () => {
  expect(check(knownLands.task("tumble.past"), { reflexScore: 14, slipperiness: "severe" }, TRAINED).dc.total).toBe(19);
});

test("a synergy to or from a replaced skill follows it", () => {
  expect(skillBonus(knownLands.skill("spellcraft"), { ranks: { psicraft: 1, "knowledge:psionics": 5 } }).total).toBe(3);
  const actor = { ranks: { "use-psionic-device": 1, psicraft: 5 } };
  expect(check(knownLands.task("use-magic-device.use-scroll"), {}, actor).bonus.total).toBe(3);
});

test("only a spell's gestures stop a grappled caster, over either edition", () => {
  for (const ruleset of [knownLands, knownLands30]) {
    const blocked = (action) =>
      Boolean(check(ruleset.task("concentration.grappling"), { action, somatic: true }, TRAINED).blocked);
    expect([blocked("spell"), blocked("power")]).toEqual([true, false]);
  }
});
