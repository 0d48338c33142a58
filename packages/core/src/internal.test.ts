import { expect, test } from "vitest";
import { ACTOR_FIELDS, readActorField, readValue, requireActor } from "./internal.ts";
import { srd35 } from "./srd35/index.ts";

function sampleText(field) {
  if (field.kind === "number") return String(field.max);
  if (field.kind === "table") return field.example;
  if (field.choices) return field.choices(srd35.rules)[0];
  return { text: "Scout", flag: "yes", ids: "run, dodge", influences: "shaken", bonuses: "jump +5 competence Ring" }[
    field.kind
  ];
}

test.each(Object.entries(ACTOR_FIELDS))("%s is read from words into a value that an actor may hold", (name, field) => {
  const value = readActorField(name, sampleText(field));
  expect(value).toBeDefined();
  expect(() => requireActor({ [name]: value })).not.toThrow();
  expect(() => requireActor({ [name]: null })).toThrow(`${name} cannot be null`);
});

test("an input is read without its task, in the reader's units", () => {
  const { distanceFeet } = srd35.task("jump.leap").inputs;
  expect(readValue("distanceFeet", distanceFeet, "3", "metric")).toBe(10);
  expect(readValue("distanceFeet", distanceFeet, " ")).toBeUndefined();
});
