import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { check, findTasks, parseCheck } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { knownLands30 } from "../known-lands/over-30.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

function readingsOf(ruleset, text) {
  const { others, ...likeliest } = parseCheck(ruleset, text);
  return likeliest.task ? [likeliest, ...others] : [];
}

const rowsOf = (task) =>
  Object.entries(task.inputs).flatMap(([name, input]) => (input.rows ?? []).map((row) => ({ name, input, row })));

describe.each([srd35, srd30, knownLands, knownLands30])("$id", (ruleset) => {
  const tasks = ruleset.tasks.filter(({ general }) => !general);

  test("each task's own name finds it, with nothing unread", () => {
    // A name that is only its skill's is the plain check, unless it is asked about.
    const isFound = ({ id, name }) =>
      findTasks(ruleset, name).some((task) => task.id === id) &&
      readingsOf(ruleset, `how do I ${name}`).some(({ task, unread }) => task.name === name && unread.length === 0);
    expect(tasks.filter((task) => !isFound(task)).map(({ name }) => name)).toEqual([]);
  });

  test("each row's label, with its skill's name, finds that row", () => {
    const asked = new Map();
    for (const task of tasks) {
      for (const each of rowsOf(task)) {
        asked.set(`${task.skill.name}: ${each.input.isGoal ? "to " : ""}${each.row.label}`, { ...each, task });
      }
    }
    const missed = [...asked].filter(([text, { task, name, input, row }]) => {
      const holdsRow = (reading) =>
        reading.task.skill.id === task.skill.id &&
        (reading.inputs[name] ?? reading.task.inputs[name]?.default ?? input.default) === row.id;
      return !readingsOf(ruleset, text).some(holdsRow);
    });
    expect(asked.size).toBeGreaterThan(100);
    expect(missed.map(([text]) => text)).toEqual([]);
  });
});

test("whatever words are typed, each reading can be checked, and no figure or unknown word is dropped", () => {
  const labels = srd35.tasks.flatMap((task) => [task.name, ...Object.values(task.inputs).map(({ label }) => label)]);
  const known = fc.constantFrom(...new Set(labels.flatMap((label) => label.match(/\p{L}+/gu))));
  const glue = fc.constantFrom(
    "no",
    "not",
    "vs",
    "dc",
    "take",
    "+4",
    "-2",
    "9 m",
    "3",
    ",",
    "while",
    "in",
    "full plate",
  );
  const odd = fc.constantFrom("17", "+17", "17 ft", "blorp");
  const phrase = fc.array(fc.oneof(known, glue), { maxLength: 4 }).map((words) => words.join(" "));
  const accountsForIt = (before, word, after) => {
    for (const { task, inputs, actor, unread, assumed, passedOver } of readingsOf(
      srd35,
      `${before} ${word} ${after}`,
    )) {
      check(task, inputs, actor);
      // 17 ft is 204 inches, and 16 foes come before the last of 17. A modifier is added to any other.
      const accounts = JSON.stringify([inputs, actor, unread, assumed, passedOver]);
      expect(accounts).toMatch(word === "blorp" ? /blorp/ : /17|204|"earlierFoes":16|"checkModifier":(15|21)/);
    }
  };
  fc.assert(fc.property(phrase, odd, phrase, accountsForIt), { seed: 14, numRuns: 400 });
});
