import { expect, test } from "vitest";
import { checksOf, expectLeastBonus, expectSoundImprovements, HOUSE } from "../testing/advice.ts";
import { RULESETS } from "../testing/every-task.ts";

const ALL = [...RULESETS, HOUSE];

/** Every task once, under each ruleset that has it in turn. The sweep tries each under all of them. */
const CHECKS = [...new Set(ALL.flatMap(({ tasks }) => tasks.map(({ id }) => id)))].map((id, index) => {
  const having = ALL.filter(({ tasks }) => tasks.some((task) => task.id === id));
  const ruleset = having[index % having.length];
  const task = ruleset.task(id);
  return { ruleset, task, drawn: checksOf(task, ruleset, 1).at(-1) };
});

test("each improvement is one legal change, which raises the chance to what a fresh check gives", () => {
  const counts = CHECKS.map(({ task, ruleset, drawn }) => expectSoundImprovements(task, ruleset, drawn));
  expect(counts.filter(Boolean).length).toBeGreaterThan(CHECKS.length / 3);
}, 60_000);

test("the bonus needed meets its aim, and one less does not", () => {
  for (const { task, drawn } of CHECKS) expectLeastBonus(task, drawn, 1);
}, 60_000);
