import { expect, test } from "vitest";
import { KEY_DESCRIPTIONS } from "../../scripts/key-descriptions.js";
import { schemaOf } from "../../scripts/write-schema.js";
import { RULESETS } from "../testing/every-task.ts";
import * as format from "./format.ts";

const schema = schemaOf(format);

test("the JSON Schema asks for the header, and offers every built-in ruleset", () => {
  expect(schema).toMatchObject({ required: ["format", "name", "extends"], additionalProperties: false });
  expect(schema.properties.extends.enum).toEqual(RULESETS.map(({ id }) => id));
});

test.each(Object.entries(format.GROUPS))("the keys of %s, and no others, have descriptions", (name, { entries }) => {
  expect(Object.keys(KEY_DESCRIPTIONS[name]).sort()).toEqual(Object.keys(entries).sort());
});

test("the JSON Schema describes each key for an editor", () => {
  const task = schema.properties.newTasks.additionalProperties;
  const keys = Object.entries({ ...schema.properties, ...task.properties });
  expect(keys.filter(([, { description }]) => !description)).toEqual([]);
  expect(task.properties.retry.enum).toEqual(["free", "costly", "never"]);
});
