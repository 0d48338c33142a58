import { expect, test } from "vitest";
import { sourceOf } from "../client/workbench/forms/form.ts";
import { loadFile } from "../client/workbench/rules-file.ts";
import { RULESETS } from "../lib/rulesets.ts";
import { blank, changesTo } from "./workbench-forms.js";

test.each(RULESETS.map(({ id }) => id))("on %s, every form of every task loads and changes an answer", (base) => {
  const source = sourceOf(loadFile(blank(base)));
  const byTask = source.ruleset.skills.flatMap(({ tasks }) => tasks).map((task) => changesTo(source, task));
  const unseen = [];
  // Loading is the slow part, so each file holds one change to every task.
  for (let round = 0; byTask.some((changes) => changes[round]); round++) {
    const changes = byTask.flatMap((each) => each[round] ?? []);
    const tasks = Object.assign({}, ...changes.map(({ text }) => JSON.parse(text).tasks));
    const { ruleset } = loadFile(blank(base, `, "tasks": ${JSON.stringify(tasks)}`));
    unseen.push(...changes.filter(({ showsIn }) => !showsIn(ruleset)).map(({ name }) => name));
  }
  // Aid and circumstances do not help a mount to leap, so the breakdown shows such a row and then takes it away.
  expect(unseen).toEqual(
    ["conditions", "helpers"].map((table) => expect.stringContaining(`ride.leap-distance add-row {"table":"${table}"`)),
  );
  expect(byTask.filter((changes) => changes.length > 0).length / byTask.length).toBeGreaterThan(0.9);
});
