import { describe, expect, test } from "vitest";
import { check, InputError, seededDice } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { knownLands30 } from "../known-lands/over-30.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { extendedCheck, groupCheck, sneakPast, tumblePath } from "./index.ts";

const party = [{ actor: { bonus: 3 } }, { actor: { bonus: 3, npc: true } }, {}];
const many = (length) => Array.from({ length }, () => ({}));
const climb = srd35.task("climb.climb");
const lock = srd35.task("open-lock.open");
const trained = { bonus: 5 };

describe.each([srd30, srd35, knownLands, knownLands30])("$id", (ruleset) => {
  test("a roll is plain JSON that holds every die once, in order, and a sentence for each step", () => {
    const group = groupCheck(ruleset.task("listen.hear-sneaker"), { members: party, inputs: { opponentBonus: 3 } });
    const rolls = [
      group.roll,
      (dice) => group.rollAided(0, dice),
      sneakPast(ruleset, { sneakers: party, observers: [...party, { actor: { npc: false } }] }).roll,
      tumblePath(ruleset, { actor: trained, foes: [{}, { move: "through" }, {}] }).roll,
      extendedCheck(ruleset.task("climb.climb"), { actor: { bonus: 12 }, distanceFeet: 40, upward: true }).roll,
    ];
    for (let seed = 0; seed < 40; seed++) {
      for (const roll of rolls) {
        const source = seededDice(seed);
        const thrown = [];
        const rolled = roll({ roll: (sides) => thrown[thrown.push(source.roll(sides)) - 1] });
        expect(JSON.parse(JSON.stringify(rolled))).toStrictEqual(rolled);
        expect(rolled.steps.flatMap(({ dice }) => dice)).toEqual(thrown);
        for (const { text } of [rolled, ...rolled.steps]) expect(text).toMatch(/^[A-Z0-9](?!.*(undefined|NaN)).*\.$/);
      }
    }
  });

  test("every task either makes a scene that agrees with its check, or is refused as a task", () => {
    for (const task of ruleset.tasks) {
      const { success, outcomes } = check(task, {}, trained).odds();
      const group = () => groupCheck(task, { members: [{ actor: trained }, { actor: trained }] });
      if (success === undefined) expect(group, task.id).toThrow(/something to beat/);
      else {
        const scene = group();
        expect(scene.odds().each[0], task.id).toBeCloseTo(success, 12);
        expect(scene.rollAided(0, seededDice(1)).steps.length).toBeGreaterThan(0);
      }
      const travels = task.long?.kind === "ground";
      const extended = () => extendedCheck(task, { actor: trained, ...(travels && { distanceFeet: 10 }) }).odds();
      const { time, retry, blocked } = check(task, {}, trained);
      const repeats = !blocked && (retry.kind === "free" || task.long !== undefined);
      const progresses = travels ? outcomes.some(({ outcome }) => outcome.feet) : success > 0;
      const isTimed = time.rounds !== undefined || task.long?.kind === "overland" || task.skill.id === "ability";
      // A task that can cover ground or end in a mishap must say so.
      expect(travels, task.id).toBe("feet" in task.fields && ("falls" in task.fields || "underwater" in task.fields));
      if (success === undefined || (repeats && !isTimed)) expect(extended, task.id).toThrow(InputError);
      else if (repeats) expect(extended().eventually.finished > 0, task.id).toBe(progresses);
    }
  });
});

const climbTaking = (rounds) =>
  layerRuleset(
    {
      id: "x",
      name: "X",
      source: "X",
      skills: { climb: { tasks: { "climb.climb": { time: { text: "", rounds } } } } },
    },
    srd35,
  ).task("climb.climb");

test.each([
  [/task cannot be "climb"/, () => groupCheck("climb", { members: party })],
  [/the scene cannot be undefined/, () => groupCheck(climb)],
  [/Did you mean "members"/, () => groupCheck(climb, { member: party })],
  [/length of members cannot be 0/, () => groupCheck(climb, { members: [] })],
  [/length of members cannot be 1000000000/, () => groupCheck(climb, { members: new Array(1e9) })],
  [/^members\[0\]: the entry cannot be undefined/, () => groupCheck(climb, { members: new Array(1) })],
  [/^members\[1\]: bonus cannot be "4"/, () => groupCheck(climb, { members: [{}, { actor: { bonus: "4" } }] })],
  [/^members\[0\]: actor cannot be null/, () => groupCheck(climb, { members: [{ actor: null }] })],
  [/^surface cannot be "ice"/, () => groupCheck(climb, { members: party, inputs: { surface: "ice" } })],
  [/no rule for one shared die/, () => groupCheck(climb, { members: party, sharedDie: true })],
  [/mostHelpers cannot be -1/, () => groupCheck(climb, { members: party, mostHelpers: -1 })],
  [/lead cannot be 3/, () => groupCheck(climb, { members: party }).rollAided(3)],
  [/dice.roll\(20\) cannot be 21/, () => groupCheck(climb, { members: party }).roll({ roll: () => 21 })],
  [/ruleset cannot be "srd35"/, () => sneakPast("srd35", { sneakers: party, observers: party })],
  [/length of sneakers cannot be 101/, () => sneakPast(srd35, { sneakers: many(101), observers: party })],
  [/length of observers cannot be 101/, () => sneakPast(srd35, { sneakers: party, observers: many(101) })],
  [/only an opposed roll/, () => sneakPast(srd35, { task: "climb.climb", sneakers: party, observers: party })],
  [/the scene sets it/, () => sneakPast(srd35, { sneakers: party, observers: [{ inputs: { opponentBonus: 3 } }] })],
  [/^observers\[0\]: doors/, () => sneakPast(srd35, { sneakers: party, observers: [{ inputs: { doors: -1 } }] })],
  [/break a tie/, () => sneakPast(srd35, { sneakers: [{}], observers: [{}] }).roll({ roll: () => 7 })],
  [/length of foes cannot be 101/, () => tumblePath(srd35, { foes: many(101) })],
  [/^foes\[0\]: move cannot be "over"/, () => tumblePath(srd35, { foes: [{ move: "over" }] })],
  [/the scene sets it/, () => tumblePath(srd35, { foes: [{}], inputs: { earlierFoes: 1 } })],
  [/"reflexScore" is not known/, () => tumblePath(srd35, { foes: [{ inputs: { reflexScore: 14 } }] })],
  [/rounds cannot be 1001/, () => extendedCheck(lock, { rounds: 1001 })],
  [/rounds cannot be 0/, () => extendedCheck(lock, { rounds: 0 })],
  [/timeAllowed gives the time/, () => extendedCheck(lock, { rounds: 1, timeAllowed: { amount: 1, unit: "days" } })],
  [/Did you mean "weeks"/, () => extendedCheck(lock, { timeAllowed: { amount: 1, unit: "week" } })],
  [/from 1 round to 1000/, () => extendedCheck(lock, { timeAllowed: { amount: 0.5, unit: "rounds" } })],
  [/from 1 round to 1000/, () => extendedCheck(lock, { timeAllowed: { amount: NaN, unit: "days" } })],
  [/at most 50 hours/, () => extendedCheck(lock, { actor: trained, timeAllowed: { amount: 1, unit: "weeks" } })],
  [/at most 520 weeks/, () => extendedCheck(srd35.task("craft.make"), { timeAllowed: { amount: 521, unit: "weeks" } })],
  [/not repeated over miles/, () => extendedCheck(lock, { distanceMiles: 1 })],
  [/distanceMiles cannot be 1001/, () => extendedCheck(srd35.task("survival.follow-tracks"), { distanceMiles: 1001 })],
  [/distance in miles/, () => extendedCheck(srd35.task("survival.follow-tracks"), { distanceFeet: 10 })],
  [/^secondTask cannot be/, () => sneakPast(srd35, { secondTask: "climb.climb", sneakers: party, observers: party })],
  [/distanceFeet cannot be undefined/, () => extendedCheck(climb)],
  [/not repeated over a distance/, () => extendedCheck(lock, { distanceFeet: 10 })],
  [/no height to fall from/, () => extendedCheck(srd35.task("swim.swim"), { distanceFeet: 10, upward: true })],
  [/takes a fixed time/, () => extendedCheck(srd35.task("spot.check"))],
  [/at most 10 tries a round/, () => extendedCheck(climbTaking(1e-9), { distanceFeet: 10 })],
])("refuses bad input: %s", (message, run) => {
  expect(run).toThrow(InputError);
  expect(run).toThrow(message);
});
