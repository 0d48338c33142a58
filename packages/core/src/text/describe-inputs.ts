import { type Input, isRelevant, type Values } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";

/** One of a task's inputs, with its name and its place in a form. */
export type InputDescription = Input & {
  readonly name: string;
  /** One of the few that a form should show first. */
  readonly main: boolean;
};

/** A task's inputs, the main ones first. Given the values so far, only those that still matter. */
export function describeInputs(task: Task, values?: Values): InputDescription[] {
  const { inputs, main } = task;
  const names = [...new Set([...main, ...Object.keys(inputs)])];
  const chosen = Object.fromEntries(names.map((name) => [name, values?.[name] ?? inputs[name]?.default]));
  return names
    .filter((name) => !values || isRelevant(inputs, name, chosen))
    .map((name) => ({ ...(inputs[name] as Input), name, main: main.includes(name) }));
}
