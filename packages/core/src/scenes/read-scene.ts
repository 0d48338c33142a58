import type { Attempt } from "../checks/check.ts";
import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import type { Values } from "../engine/inputs.ts";
import { requireEntries } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { MOST_A_SIDE } from "./limits.ts";

/** Someone in a scene. */
export interface Participant {
  readonly actor?: Actor;
  /** The task's inputs that are theirs alone, such as tools or a distance. They override the scene's. */
  readonly inputs?: Values;
}

export interface Person extends Required<Participant> {
  readonly name: string;
  /** Where the caller gave them, such as "members[2]". */
  readonly place: string;
}

export function requireTask(task: Task): void {
  if (typeof task?.outcome !== "function")
    throw new InputError("task", task, 'a task, such as srd30.task("climb.climb")');
}

export function requireRuleset(ruleset: Pick<Ruleset, "task">): void {
  if (typeof ruleset?.task !== "function") throw new InputError("ruleset", ruleset, "a ruleset, such as srd30");
}

/** Says which entry of a list an InputError is about. */
export function within<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) error.message = `${place}: ${error.message}`;
    throw error;
  }
}

export function readList<T>(field: string, list: readonly T[]): T[] {
  if (!Array.isArray(list)) throw new InputError(field, list, "a list");
  if (list.length < 1 || list.length > MOST_A_SIDE)
    throw new InputError(`The length of ${field}`, list.length, `1 to ${MOST_A_SIDE}`);
  // A copy has no holes for `map` to skip.
  return [...list];
}

/** Drops undefined values, which would otherwise override others, and refuses inputs that the scene sets. */
export function readSceneInputs(given: unknown = {}, reserved: readonly string[] = []): Values {
  const entries = requireEntries("inputs", given);
  const taken = entries.find(([name]) => reserved.includes(name));
  if (taken) throw new InputError(...taken, "no value: the scene sets it");
  return Object.fromEntries(entries) as Values;
}

/** `role` names those who have no name: "Member 2". */
export function readPeople(field: string, list: readonly Participant[], role: string, reserved?: string[]): Person[] {
  return readList(field, list).map((entry, index) => {
    const place = `${field}[${index}]`;
    return within(place, () => {
      requireEntries("the entry", entry, ["actor", "inputs"]);
      const { actor = {} } = entry;
      requireEntries("actor", actor);
      return {
        name: actor.name || `${role} ${index + 1}`,
        place,
        actor,
        inputs: readSceneInputs(entry.inputs, reserved),
      };
    });
  });
}

/** A wage, or a jump with no gap, can neither succeed nor fail. */
export function requireGoal(attempt: Attempt): Attempt {
  if (attempt.dc || attempt.opponent || attempt.resolve({ die: 1 }).success !== undefined) return attempt;
  throw new InputError("task", attempt.task.id, "a task and inputs that give something to beat");
}

export const notesOf = (sources: readonly Pick<Attempt, "notes">[]): string[] => [
  ...new Set(sources.flatMap(({ notes }) => notes)),
];
