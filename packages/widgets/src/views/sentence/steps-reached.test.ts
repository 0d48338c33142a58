import { check } from "@skillwright/core";
import { atDc } from "@skillwright/core/internal";
import { srd35 } from "@skillwright/core/srd35";
import { expect, test } from "vitest";
import { stepsReached } from "./steps-reached.ts";

const DCS = [10, 15, 20];
const SAGE = { ranks: { "knowledge:local": 5 } };

function reached(taskId, inputs, actor, throwDie) {
  const task = srd35.task(taskId);
  const result = throwDie(check(atDc(task, 10), inputs, actor));
  return stepsReached([task.skill], { task: taskId, inputs, actor, result }, DCS);
}

const lore = (actor, throwDie, inputs) =>
  reached("knowledge.check", { specialty: "local", dc: 10, ...inputs }, actor, throwDie);
const rolling = (die) => (attempt) => attempt.resolve({ die });

test("a total reaches each DC that it meets", () => {
  expect(lore(SAGE, rolling(9))).toEqual([true, false, false]);
  expect(lore(SAGE, rolling(10))).toEqual([true, true, false]);
  expect(lore(SAGE, (attempt) => attempt.take(10))).toEqual([true, true, false]);
});

test("the untrained reach nothing above DC 10", () =>
  expect(lore({ ranks: {} }, rolling(20))).toEqual([true, false, false]));

test("a bard's lore has no such limit", () =>
  expect(reached("knowledge.bardic", {}, { classes: { bard: 3 } }, rolling(17))).toEqual([true, true, true]));

test("only a rogue reaches a trap above DC 20", () => {
  const task = srd35.task("search.trap");
  const actor = { classes: { fighter: 5 }, race: "human", totals: { search: 9 } };
  const result = check(task, { dc: 20 }, actor).resolve({ die: 20 });
  expect(stepsReached([task.skill], { task: task.id, inputs: {}, actor, result }, [20, 21])).toEqual([true, false]);
});
