// The forms without a browser: each one that is offered must load, and must change an answer.
import { readFileSync } from "node:fs";
import { check } from "@skillwright/core";
import { listDifferences } from "@skillwright/core/house-rules";
import { describe, expect, test } from "vitest";
import { sourceOf, tryChange } from "../client/workbench/forms/form.ts";
import { gameForms } from "../client/workbench/forms/game-forms.ts";
import { without, withValue } from "../client/workbench/forms/json-edits.ts";
import { taskForms } from "../client/workbench/forms/task-forms.ts";
import { loadFile } from "../client/workbench/rules-file.ts";
import { RULESETS } from "../lib/rulesets.ts";
import { blank, changesTo, formsIn } from "./workbench-forms.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function formOf(text, id, taskId) {
  const source = sourceOf(loadFile(text));
  const groups = taskId ? taskForms(source, source.ruleset.task(taskId)) : gameForms(source);
  return formsIn(groups).find((form) => form.id === id);
}

test.each([
  [
    "../../../fixtures/house-rules.jsonc",
    ["open-lock.open", "sailing.steer", "heal.first-aid", "disable-device.check"],
  ],
  ["../../core/examples/known-lands-lost-lists.jsonc", ["bluff.lie", "survival.avoid-encounters"]],
  ["../../core/examples/epic-skills.jsonc", ["climb.climb", "open-lock.open", "heal.speed-recovery"]],
])("the forms also work on what %s has changed and added", (path, ids) => {
  const source = sourceOf(loadFile(read(path)));
  const changes = ids.flatMap((id) => changesTo(source, source.ruleset.task(id)));
  expect(changes.length).toBeGreaterThan(20);
  expect(changes.filter(({ text, showsIn }) => !showsIn(loadFile(text).ruleset)).map(({ name }) => name)).toEqual([]);
});

describe.each(RULESETS.map(({ id }) => id))("on %s,", (base) => {
  const TRIALS = {
    name: [{ value: "Blackfen" }, ({ name }) => name === "Blackfen"],
    base: [{ value: base === "srd30" ? "srd35" : "srd30" }, (ruleset) => ruleset.base.id !== base],
    "players-roll": [
      { value: base.startsWith("srd") ? "on" : "" },
      ({ rules, base }) => !rules.playersRoll !== !base.rules.playersRoll,
    ],
    natural1: [
      { value: "on" },
      (ruleset) => check(ruleset.task("tumble.past"), {}, { bonus: 99 }).odds().success === 0.95,
    ],
    natural20: [
      { value: "on" },
      (ruleset) => check(ruleset.task("heal.first-aid"), {}, { bonus: -50 }).odds().success === 0.05,
    ],
    "save-score": [
      { value: "10" },
      (ruleset) => listDifferences(ruleset).includes("A save score is 10 + the save bonus."),
    ],
    merge: [
      { first: "Climb", second: "Swim", into: "Athletics" },
      (ruleset) => ruleset.skill("swim").name === "Athletics",
    ],
  };

  test("every form of the whole game takes effect", () => {
    const forms = formsIn(gameForms(sourceOf(loadFile(blank(base)))));
    for (const { id, change } of forms) {
      const [values, shows] = TRIALS[id];
      expect(shows(loadFile(change(values)).ruleset), id).toBe(true);
    }
    expect(forms.some(({ id }) => id === "save-score")).toBe(base.startsWith("known-lands"));
  });
});

test("Open Lock is offered its table, and no base DC", () => {
  expect(formOf(blank("srd35"), "dc:base", "open-lock.open")).toBeUndefined();
  expect(formOf(blank("srd35"), "row:lock:good", "open-lock.open").fields[0].value).toBe("30");
});

test.each([
  ["dc:base", "tumble.past", { value: "20" }],
  ["dc:earlier-foes", "tumble.past", { value: "1" }],
  ["row:lock:good", "open-lock.open", { value: "28" }],
  ["add-row", "open-lock.open", { table: "lock", label: "Dwarven", value: "45" }, "row:lock:dwarven"],
  ["add-result", "open-lock.open", { side: "failure", margin: "5", text: "Snap." }, "result:failure-by-5"],
  ["merge", undefined, { first: "Climb", second: "Swim", into: "Athletics" }, "merged:Athletics"],
])("the change of %s is shown, and taking it out gives the first text", (id, task, values, shownBy = id) => {
  const first = blank("srd35", " // Agreed at the table");
  expect(formOf(first, id, task).takeOut).toBeUndefined();
  const after = formOf(formOf(first, id, task).change(values), shownBy, task);
  expect(after.fields[0].value).toBe(values.value ?? values.text ?? "Climb, Swim");
  expect(after.takeOut()).toBe(first);
});

test("a second number joins a bare DC, and the book's own number takes a change out", () => {
  const base = formOf(blank("srd35"), "dc:base", "tumble.past").change({ value: "20" });
  const both = formOf(base, "dc:earlier-foes", "tumble.past").change({ value: "3" });
  expect(check(loadFile(both).ruleset.task("tumble.past"), { earlierFoes: 2 }).dc.total).toBe(20 + 2 * 3);
  expect(formOf(base, "dc:base", "tumble.past").change({ value: "15" })).toBe(blank("srd35"));
});

test("a form finds its entry under any spelling, and under a merged skill's name", () => {
  const text = blank(
    "srd35",
    ', "Merge": { "Acrobatics": ["Tumble", "Balance"] }, "Tasks": { "Acrobatics.Past": { "DC": +18 } }',
  );
  expect(formOf(text, "dc:base", "tumble.past").change({ value: "20" })).toBe(text.replace("18", "20"));
});

test.each([
  ["dc:base", "tumble.past", { value: "201" }, /-200 to 200|−200 to 200/],
  ["dc:base", "tumble.past", { value: "" }, /whole number/],
  ["dc:base", "tumble.past", { value: "1.5" }, /whole number/],
  ["add-row", "open-lock.open", { table: "lock", label: "good", value: "1" }, /a row already/],
  ["add-result", "tumble.past", { side: "failure", margin: "-5", text: "Oops." }, /0 to 999/],
  ["merge", undefined, { first: "Climb", second: "Climb", into: "Up" }, /two different skills/],
  ["base", undefined, { value: "srd30" }, /accelerated/],
])("%s of %s refuses %j", (id, task, values, reason) => {
  const text = blank("srd35", ', "tasks": { "tumble.past": { "bonus": { "accelerated": null } } }');
  expect(tryChange(() => formOf(text, id, task).change(values)).refusal).toMatch(reason);
});

describe("an edit of the text", () => {
  test.each([
    ['{ "a": 1 }', '{ "a": 1, "b": { "c": 2 } }'],
    ['{\n  "a": 1 // one\n}', '{\n  "a": 1, // one\n  "b": {\n    "c": 2\n  }\n}'],
    ['{\n  "a": 1,\n}', '{\n  "a": 1,\n  "b": {\n    "c": 2\n  },\n}'],
    ['{ "b": {\n  // none yet\n} }', '{ "b": {\n  // none yet\n  "c": 2\n} }'],
  ])("adds to %j, and takes out again", (before, after) => {
    expect(withValue(before, ["b", "c"], 2)).toBe(after);
    expect(without(after, ["b", "c"])).toBe(before);
  });

  test.each([
    ['{\n  "a": 1, // one\n  // two\n  "b": 2\n}', '{\n  "a": 1 // one\n  // two\n}'],
    ['{\n  "a": 1, // one\n  "b": 2 }', '{\n  "a": 1 // one\n   }'],
    ['{\n  "b": 2, // two\n  "a": 1\n}', '{\n   // two\n  "a": 1\n}'],
    ['{ "b": [ /* in */ 2 ], "a": "//" }', '{ /* in */\n "a": "//" }'],
  ])("keeps the comments of %j", (before, after) => {
    expect(without(before, ["b"])).toBe(after);
  });
});
