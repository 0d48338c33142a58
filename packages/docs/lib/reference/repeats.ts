// A book says a thing once. These take out what a skill's tasks repeat.
import { isDeepStrictEqual } from "node:util";
import type { Row } from "./table.ts";
import type { TaskEntry } from "./task.ts";

/** What holds for every task of a skill. */
export interface Shared {
  readonly checkModifiers: readonly Row[];
  readonly limits: readonly string[];
}

const has = <Item>(items: readonly Item[], wanted: Item): boolean =>
  items.some((item) => isDeepStrictEqual(item, wanted));

function inEvery<Item>([first = [], ...rest]: readonly (readonly Item[])[]): Item[] {
  return rest.length > 0 ? first.filter((item) => rest.every((items) => has(items, item))) : [];
}

export const sharedBy = (tasks: readonly TaskEntry[]): Shared => ({
  checkModifiers: inEvery(tasks.map(({ checkModifiers }) => checkModifiers)),
  limits: inEvery(tasks.map(({ limits }) => limits)),
});

/** A table that is shorter than this is quicker to read again than to look up. */
const FEWEST_TO_REFER_TO = 4;

function withReferences(task: TaskEntry, earlier: readonly TaskEntry[]): TaskEntry {
  const references: Row[] = [];
  function unlessEarlier(heading: string, rowsOf: (entry: TaskEntry) => readonly Row[]): readonly Row[] {
    const rows = rowsOf(task);
    const source = earlier.find((entry) => isDeepStrictEqual(rowsOf(entry), rows));
    if (!source || rows.flatMap((row) => row.choices ?? row).length < FEWEST_TO_REFER_TO) return rows;
    references.push({ heading, cells: [`As for “${source.name}”.`] });
    return [];
  }
  const dcRows = unlessEarlier(task.dcTable?.columns.at(-1) ?? "DC", ({ dcTable }) => dcTable?.rows ?? []);
  return {
    ...task,
    dcTable: dcRows.length > 0 ? task.dcTable : undefined,
    dcModifiers: unlessEarlier("Added to the DC", ({ dcModifiers }) => dcModifiers),
    checkModifiers: unlessEarlier("Added to the check", ({ checkModifiers }) => checkModifiers),
    facts: [...task.facts, ...references],
  };
}

export function withoutRepeats(tasks: readonly TaskEntry[], shared: Shared): TaskEntry[] {
  const own = tasks.map((task) => ({
    ...task,
    checkModifiers: task.checkModifiers.filter((row) => !has(shared.checkModifiers, row)),
    limits: task.limits.filter((limit) => !has(shared.limits, limit)),
  }));
  return own.map((task, index) => withReferences(task, own.slice(0, index)));
}
