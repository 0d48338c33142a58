import { ACTOR_FIELD_NAMES, ACTOR_FIELDS, isActorField, type NumberField } from "../character/actor-fields.ts";
import { requireActor } from "../character/require-actor.ts";
import { type Actor, SIZES } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import { describeAllowed, type Input, type InputValue, type NumberInput, requireValue } from "../engine/inputs.ts";
import { own } from "../engine/names.ts";
import { describeRange, fitsRange, requireType } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import { unknownKey } from "../engine/unknown-name.ts";
import { withoutLabel } from "../reading/copied-label.ts";
import { type NameTables, NO_NAMES } from "../reading/match-name.ts";
import { readInfluences } from "./read-influences.ts";
import { readBonuses, readIds, readRace, readTable, readWorn } from "./read-names.ts";
import { readNumber } from "./read-number.ts";
import { findRow, readFlag, readId } from "./read-words.ts";
import { METRIC, type Units } from "./units.ts";

/** How `readInput` reads a measure. */
export interface ReadOptions {
  /** Give this for a form that shows no fixed unit. A bare number is then in these units, and a bare height must be plain. */
  readonly units?: Units | undefined;
}

type Measure = NumberInput | Pick<NumberField, "min" | "max" | "fractions" | "unit">;

const LONGEST_NUMBER = 100;
const INCHES_IN_A_FOOT = 12;
/** What sheets call the lists that a form has other labels for. */
const LIST_LABEL = /^((class )?skills?( totals| ranks)?|totals|ranks|abilities|class|feat)$/;

const isBlank = (name: string, text: string): boolean => requireType<string>(name, text, "").trim() === "";

/** What a number may be, in the reader's own units. */
function describeMeasure(measure: Measure, units: Units | undefined): string {
  const { min, max, fractions, unit } = measure;
  const metric = units === "metric" && own(METRIC, unit ?? "");
  if (metric)
    return `${describeRange({ min: min * metric.factor, max: max * metric.factor, fractions })} ${metric.unit}`;
  if ("rows" in measure && measure.rows?.length) return describeAllowed(measure);
  return unit ? `${describeRange(measure)} ${unit}` : describeRange(measure);
}

export function readMeasure(name: string, measure: Measure, text: string, units?: Units): number {
  const value = text.length > LONGEST_NUMBER ? NaN : readNumber(name, text, measure.unit, units);
  // Adding 0 turns −0 into 0.
  if (fitsRange(value, measure)) return value + 0;
  throw new InputError(name, text, describeMeasure(measure, units));
}

/** A bare "6" for a height is likelier to be feet than inches, and "1.8" metres than centimetres. */
function requireClearHeight(name: string, inches: number, text: string, units: Units): void {
  const hasUnit = /[\p{L}'"’”′″]/u.test(text);
  if (hasUnit || inches >= INCHES_IN_A_FOOT) return;
  const example = units === "metric" ? "1.8 m or 180 cm" : `5'10" or 70 in`;
  throw new InputError(name, text, `a unit, as in ${example}`);
}

/** Reads a task's input from text. Blank text gives undefined, which stands for the default. */
export function readValue(name: string, input: Input, text: string, units?: Units): InputValue {
  if (isBlank(name, text)) return undefined;
  if (input.kind === "flag") return readFlag(name, text);
  const row = findRow(text, input.rows ?? []);
  if (input.kind === "choice") return row?.id ?? requireValue(name, input, text.trim());
  // A signed number is never a row's name, although "-2" and "2" have the same id.
  return row && /\p{L}/u.test(text) ? row.id : readMeasure(name, input, text, units);
}

/** Stat blocks give a size by its first letter, and 3.0 writes "Medium-size". */
function readSize(text: string): string {
  const id = readId(text).replace(/-sized?$/, "");
  return SIZES.find((size) => size[0] === id) ?? id;
}

function fieldValue(name: keyof Actor, typed: string, units: Units | undefined, rules: NameTables): Actor[keyof Actor] {
  const field = ACTOR_FIELDS[name];
  const blank = isBlank(name, typed);
  const text = withoutLabel(typed, (words) => words === field.label.toLowerCase() || LIST_LABEL.test(words));
  switch (field.kind) {
    case "text":
      return text.trim();
    case "flag":
      return readFlag(name, text);
    case "number": {
      if (blank) return undefined;
      const value = readMeasure(name, field, text, units);
      if (units && field.unit === "in") requireClearHeight(name, value, text, units);
      return value;
    }
    case "choice":
      return blank ? undefined : readSize(text);
    case "id":
      return name === "race" ? readRace(text, rules) : readId(text);
    case "armor":
      return readWorn(name === "shield" ? name : "armor", text, rules);
    case "table":
      return readTable(name, field, text, rules);
    case "ids":
      return readIds(name, text, rules);
    case "influences":
      return readInfluences(name, text, rules);
    case "bonuses":
      return readBonuses(name, text, rules);
  }
}

/**
 * Reads an actor's field from text, as a value that an actor may hold. A blank number gives undefined, and a blank list
 * an empty one. With `rules`, what players write for a name, such as "UMD", becomes its id.
 */
export function readActorField(name: keyof Actor, text: string, units?: Units, rules = NO_NAMES): Actor[keyof Actor] {
  const value = fieldValue(name, text, units, rules);
  requireActor({ [name]: value });
  return value;
}

/**
 * Reads one of a task's inputs, or one of an actor's fields, from text as a person types it.
 * Blank text gives undefined, which stands for the default. Anything unclear throws an InputError.
 */
export function readInput(task: Task, name: string, text: string, { units }: ReadOptions = {}): unknown {
  const input = own(task.inputs, name);
  if (input) return readValue(name, input, text, units);
  if (isActorField(name)) return readActorField(name, text, units, task.skill.rules);
  throw unknownKey(`the inputs of ${task.id}`, name, text, [...Object.keys(task.inputs), ...ACTOR_FIELD_NAMES]);
}
