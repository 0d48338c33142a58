import { ACTOR_RANGES } from "../character/actor-ranges.ts";
import { own } from "../engine/names.ts";
import { fitsRange, type Range, requireType } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import { readLoosely } from "./read-loosely.ts";
import type { Units } from "./units.ts";

export interface ReadOptions {
  /** Give this for a form that shows no fixed unit. A bare number is then in these units, and a bare height must be plain. */
  readonly units?: Units | undefined;
}

/**
 * Reads one of a task's inputs, or one of an actor's fields, from text as a person types it.
 * Blank text gives undefined, which stands for the default. Anything unclear throws an InputError.
 */
export function readInput(task: Task, name: string, text: string, { units }: ReadOptions = {}): unknown {
  const input = own(task.inputs, name);
  const range = input?.kind === "number" ? input : own<Range>(ACTOR_RANGES, name);
  if (!requireType<string>(name, text, "").trim() && (input || range)) return undefined;
  if (input?.kind === "choice" && input.rows.some(({ id }) => id === text)) return text;
  const whole = range && !(units && range.fractions) && /^[+-]?\d+$/.test(text) ? Number(text) + 0 : NaN;
  return range && fitsRange(whole, range) ? whole : readLoosely(task, name, text, units);
}
