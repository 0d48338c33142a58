import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { MODIFIER_RANGE } from "../engine/inputs.ts";
import { type Range, requireEntries, requireNumber, requireType } from "../engine/require.ts";
import { unknownName } from "../engine/unknown-name.ts";
import { ACTOR_FIELDS, type ActorField, POUNDS_RANGE, type TableField } from "./actor-fields.ts";

/** Throws an InputError that names `field`, unless the value is allowed. */
type Validator = (field: string, value: unknown) => void;

const LONGEST_LIST = 1000;

const text: Validator = (field, value) => requireType(field, value, "");
const flag: Validator = (field, value) => requireType(field, value, true);

function inRange(range: Range): Validator {
  return (field, value) => requireNumber(field, value, range);
}

function oneOf(ids: readonly string[]): Validator {
  return (field, value) => {
    if (typeof value !== "string" || !ids.includes(value)) throw unknownName(field, value, ids);
  };
}

function requireEach(field: string, entries: readonly [string | number, unknown][], validate: Validator): void {
  if (entries.length > LONGEST_LIST)
    throw new InputError(`The length of ${field}`, entries.length, `${LONGEST_LIST} or fewer`);
  for (const [key, value] of entries) validate(`${field}.${key}`, value);
}

function tableOf(table: TableField): Validator {
  const keys = table.keys && Object.keys(table.keys);
  const entry: Validator = (field, value) => {
    const figure = requireNumber(field, value, table);
    if (table.halves && !Number.isInteger(2 * figure)) throw new InputError(field, value, "whole or half ranks");
  };
  return (field, value) => requireEach(field, requireEntries(field, value, keys), entry);
}

function listOf(item: Validator): Validator {
  return (field, value) => {
    if (!Array.isArray(value)) throw new InputError(field, value, "a list");
    requireEach(field, [...value.entries()], item);
  };
}

/** The actor itself is the object with no `field`. */
function objectOf(validators: Readonly<Record<string, Validator>>, required: readonly string[] = []): Validator {
  const keys = Object.keys(validators);
  return (field, value) => {
    const entries = requireEntries(field || "the actor", value, keys);
    for (const key of required) if (!entries.some(([given]) => given === key)) entries.push([key, undefined]);
    for (const [key, entry] of entries) validators[key]?.(field ? `${field}.${key}` : key, entry);
  };
}

const customArmor = objectOf({
  id: text,
  name: text,
  category: oneOf(["light", "medium", "heavy"]),
  checkPenalty: inRange({ min: -50, max: 0 }),
  pounds: inRange(POUNDS_RANGE),
  proficient: flag,
});

const armor: Validator = (field, value) => {
  if (typeof value !== "string") customArmor(field, value);
};

const bonus = objectOf({ skill: text, value: inRange(MODIFIER_RANGE), type: text, label: text }, ["skill", "value"]);

function validatorOf(field: ActorField): Validator {
  switch (field.kind) {
    case "text":
    case "id":
      return text;
    case "flag":
      return flag;
    case "number":
      return inRange(field);
    case "choice":
      return oneOf(field.choices());
    case "armor":
      return armor;
    case "table":
      return tableOf(field);
    case "ids":
    case "influences":
      return listOf(text);
    case "bonuses":
      return listOf(bonus);
  }
}

const wholeActor = objectOf(
  Object.fromEntries(Object.entries(ACTOR_FIELDS).map(([name, field]) => [name, validatorOf(field)])),
);

/** Throws an InputError for the first field of an actor that is unknown, of the wrong type or out of range. */
export function requireActor(actor: unknown): asserts actor is Actor {
  wholeActor("", actor);
}
