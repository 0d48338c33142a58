import { ABILITY_NAMES, type Actor, SIZES } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { MODIFIER_RANGE } from "../engine/inputs.ts";
import { type Range, requireEntries, requireNumber, requireType } from "../engine/require.ts";
import { unknownName } from "../engine/unknown-name.ts";
import { ACTOR_RANGES } from "./actor-ranges.ts";

type Check = (field: string, value: unknown) => unknown;

const LONGEST_LIST = 1000;
const text: Check = (field, value) => requireType(field, value, "");
const truth: Check = (field, value) => requireType(field, value, true);
const inRange =
  (range: Range): Check =>
  (field, value) =>
    requireNumber(field, value, range);
const oneOf =
  (ids: readonly string[]): Check =>
  (field, value) => {
    if (!ids.includes(value as string)) throw unknownName(field, value, ids);
  };

const rank: Check = (field, value) => {
  if (!Number.isInteger(2 * requireNumber(field, value, { min: 0, max: 100, fractions: true }))) {
    throw new InputError(field, value, "whole or half ranks");
  }
};

function eachOf(field: string, entries: readonly [string | number, unknown][], check: Check): void {
  if (entries.length > LONGEST_LIST)
    throw new InputError(`The length of ${field}`, entries.length, `${LONGEST_LIST} or fewer`);
  for (const [key, value] of entries) check(`${field}.${key}`, value);
}

const tableOf =
  (check: Check, keys?: readonly string[]): Check =>
  (field, value) =>
    eachOf(field, requireEntries(field, value, keys), check);

const listOf =
  (check: Check): Check =>
  (field, value) => {
    if (!Array.isArray(value)) throw new InputError(field, value, "a list");
    eachOf(field, [...value.entries()], check);
  };

function shape(checks: Readonly<Record<string, Check>>, required: readonly string[] = []): Check {
  const keys = Object.keys(checks);
  return (field, value) => {
    const entries = requireEntries(field || "the actor", value, keys);
    for (const key of required) entries.push([key, (value as Record<string, unknown>)[key]]);
    for (const [key, entry] of entries) checks[key]?.(field ? `${field}.${key}` : key, entry);
  };
}

const customArmor = shape({
  id: text,
  name: text,
  category: oneOf(["light", "medium", "heavy"]),
  checkPenalty: inRange({ min: -50, max: 0 }),
  pounds: inRange(ACTOR_RANGES.carriedPounds),
  proficient: truth,
});
const armor: Check = (field, value) => typeof value === "string" || customArmor(field, value);

const ACTOR_CHECKS: Readonly<Record<keyof Actor, Check>> = {
  name: text,
  npc: truth,
  bonus: inRange(ACTOR_RANGES.bonus),
  totals: tableOf(inRange(MODIFIER_RANGE)),
  ranks: tableOf(rank),
  abilities: tableOf(inRange({ min: 0, max: 100 }), Object.keys(ABILITY_NAMES)),
  race: text,
  size: oneOf(SIZES),
  quadruped: truth,
  heightInches: inRange(ACTOR_RANGES.heightInches),
  classes: tableOf(inRange({ min: 1, max: 100 })),
  classSkills: listOf(text),
  feats: listOf(text),
  familiar: text,
  armor,
  shield: armor,
  carriedPounds: inRange(ACTOR_RANGES.carriedPounds),
  speed: inRange(ACTOR_RANGES.speed),
  climbSpeed: inRange(ACTOR_RANGES.speed),
  swimSpeed: inRange(ACTOR_RANGES.speed),
  bonuses: listOf(shape({ skill: text, value: inRange(MODIFIER_RANGE), type: text, label: text }, ["skill", "value"])),
};

export const ACTOR_FIELDS = Object.keys(ACTOR_CHECKS) as readonly (keyof Actor)[];

const actorShape = shape(ACTOR_CHECKS);

/** Throws an InputError for the first field of an actor that is unknown, of the wrong type or out of range. */
export function requireActor(actor: unknown): asserts actor is Actor {
  actorShape("", actor);
}
