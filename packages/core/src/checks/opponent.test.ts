import { expect, test } from "vitest";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { check } from "./check.ts";
import { opposingSkillId } from "./opponent.ts";

const GUARD = { name: "Guard", totals: { spot: 6, listen: 2, hide: 1 } };
const against = (ruleset, id, actor, inputs = {}) => check(ruleset.task(id), inputs, { bonus: 5 }, { actor, ruleset });
const linesOf = ({ lines }) => lines.map(({ label, value }) => [label, value]);

test("an opponent rolls the skill that the task names, and the task's own terms still count", () => {
  expect(against(srd35, "move-silently.sneak", GUARD).opponent.total).toBe(2);
  const { opponent, inputs } = against(srd35, "hide.hide", GUARD, { distanceFeet: 30, opponentBonus: 19 });
  expect([opponent.total, inputs.opponentBonus]).toEqual([6 - 3, 6]);
  expect(linesOf(opponent)[0]).toEqual([expect.stringMatching(/^Guard: Spot/), 6]);
});

test("ranks, race, feats and conditions each give a line", () => {
  const elf = { race: "elf", ranks: { spot: 4 }, abilities: { wis: 12 }, feats: ["alertness"], affectedBy: ["shaken"] };
  const { opponent } = against(srd35, "hide.hide", elf);
  expect(opponent.lines.map(({ value }) => value).sort()).toEqual([-2, 1, 2, 2, 4]);
});

test("a merged skill answers to its old names, and keeps sight apart from hearing", () => {
  const scout = { totals: { spot: 6 }, affectedBy: ["blinded"] };
  // Players roll all the dice, so the scout is a DC of 10 + Perception.
  expect(against(knownLands, "hide.hide", scout).assumptions).toHaveLength(1);
  expect(against(knownLands, "move-silently.sneak", scout).assumptions).toEqual([]);
  expect(against(knownLands, "move-silently.sneak", scout).dc.total).toBe(10 + 6);
  expect(against(knownLands, "move-silently.sneak", { ...scout, npc: false }).opponent.total).toBe(6);
});

test("an invisible hider has +20", () => {
  expect(against(srd35, "spot.see-hider", { ...GUARD, affectedBy: ["invisibility"] }).opponent.total).toBe(21);
});

test("an opponent who cannot use the skill is named beside the answer", () => {
  const { assumptions } = against(srd35, "hide.hide", { ...GUARD, affectedBy: ["blinded"] });
  expect(assumptions).toEqual(["that Guard can still use Spot"]);
});

test.each([srd30, srd35, knownLands])("in $id, every contest has the odds of the same bare bonus", (ruleset) => {
  const tasks = ruleset.tasks.filter(opposingSkillId);
  expect(tasks.length).toBeGreaterThan(10);
  for (const task of tasks) {
    const attempt = against(ruleset, task.id, { totals: { [task.opposed.skill]: 7 } });
    expect(attempt.odds(), task.id).toEqual(check(task, { opponentBonus: 7 }, { bonus: 5 }).odds());
  }
});

test("an opponent that cannot be used is refused", () => {
  const hide = srd35.task("hide.hide");
  expect(() => against(srd35, "climb.check", GUARD)).toThrow(/nobody resists climb.check/);
  expect(() => against(srd35, "escape-artist.escape-grapple", GUARD)).toThrow(/Use opponentBonus/);
  expect(() => check(hide, {}, {}, GUARD)).toThrow(/opponent/);
  expect(() => check(hide, {}, {}, { actor: GUARD })).toThrow(/opponent.ruleset/);
  expect(() => check(hide, {}, {}, { actor: GUARD, ruleset: srd30 })).toThrow(/opponent.ruleset/);
});
