import { ACTOR_RANGES } from "../character/actor-ranges.ts";
import { ACTOR_FIELDS } from "../character/read-actor.ts";
import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { describeAllowed, type Input, requireValue } from "../engine/inputs.ts";
import { own } from "../engine/names.ts";
import { describeRange, fitsRange, type Range, requireEntries } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import { readNumber } from "./read-number.ts";
import { findRow, readActorWords, readFlag } from "./read-words.ts";
import { METRIC, type Units } from "./units.ts";

const LONGEST_VALUE = 100;

const ACTOR_UNITS: Readonly<Record<string, string>> = {
  heightInches: "in",
  carriedPounds: "lb",
  speed: "ft",
  climbSpeed: "ft",
  swimSpeed: "ft",
};

function inRange(
  name: string,
  text: string,
  range: Range & { unit?: string | undefined },
  units: Units | undefined,
  allowed = describeRange(range),
): number {
  const value = text.length > LONGEST_VALUE ? NaN : readNumber(name, text, range.unit, units);
  if (fitsRange(value, range)) return value + 0;
  const metric = units === "metric" && own(METRIC, range.unit ?? "");
  const words = metric
    ? `${describeRange({ ...range, min: range.min * metric.factor, max: range.max * metric.factor })} ${metric.unit}`
    : allowed + (range.unit && allowed === describeRange(range) ? ` ${range.unit}` : "");
  throw new InputError(name, text, words);
}

function readTaskInput(name: string, input: Input, text: string, units: Units | undefined): unknown {
  if (input.kind === "flag") return readFlag(name, text);
  const row = findRow(text, input.rows ?? []);
  if (input.kind === "choice") return row?.id ?? requireValue(name, input, text.trim());
  // A signed number is never a row's name, although "-2" and "2" have the same id.
  return row && /\p{L}/u.test(text) ? row.id : inRange(name, text, input, units, describeAllowed(input));
}

/** Everything that `readInput` cannot take at face value. */
export function readLoosely(task: Task, name: string, text: string, units: Units | undefined): unknown {
  const input = own(task.inputs, name);
  if (input) return readTaskInput(name, input, text, units);
  requireEntries(`the inputs of ${task.id}`, { [name]: text }, [...Object.keys(task.inputs), ...ACTOR_FIELDS]);
  if (name === "npc" || name === "quadruped") return readFlag(name, text);
  const range = own<Range>(ACTOR_RANGES, name);
  if (!range) return readActorWords(name as keyof Actor, text);
  const value = inRange(name, text, { ...range, unit: own(ACTOR_UNITS, name) }, units);
  if (name === "heightInches" && units && value < 12 && !/[\p{L}'"’”′″]/u.test(text)) {
    throw new InputError(
      name,
      text,
      units === "metric" ? "a unit, as in 1.8 m or 180 cm" : `a unit, as in 5'10" or 70 in`,
    );
  }
  return value;
}
