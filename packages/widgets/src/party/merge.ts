// Joins two edits of the same plain data. Saving beside another tab, taking an update and undoing are all this.

type Table = Readonly<Record<string, unknown>>;

const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const entriesOf = (value: unknown): Map<string, unknown> => new Map(isTable(value) ? Object.entries(value) : []);

/** Equal data, whatever the order of its keys. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  if (!isTable(a) || !isTable(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** A list's items by what makes each the same one after an edit: a member's id, a bonus's label and skills, or itself. */
function itemsOf(list: unknown): Map<string, unknown> {
  const items = new Map<string, unknown>();
  for (const item of Array.isArray(list) ? list : []) {
    let key = JSON.stringify(isTable(item) ? [item.id, item.label, item.skill, item.skills] : item);
    while (items.has(key)) key += "+";
    items.set(key, item);
  }
  return items;
}

/** In the order of `current`, with what is new at its place in `edited`. */
function mergeParts(partsOf: typeof itemsOf, base: unknown, edited: unknown, current: unknown): [string, unknown][] {
  const [before, after, now] = [partsOf(base), partsOf(edited), partsOf(current)];
  const keys = [...now.keys()];
  for (const [place, key] of [...after.keys()].entries()) if (!now.has(key)) keys.splice(place, 0, key);
  return keys
    .map((key): [string, unknown] => [key, mergeValue(before.get(key), after.get(key), now.get(key))])
    .filter(([, value]) => value !== undefined);
}

function mergeValue(base: unknown, edited: unknown, current: unknown): unknown {
  if (isSame(base, edited)) return current;
  if (isSame(base, current)) return edited;
  // A character who is gone on one side is whole or absent, and never only the fields that changed.
  const isWhole = isTable(base) && ("id" in base || "label" in base || "skill" in base);
  if (isWhole && (edited === undefined || current === undefined)) return edited;
  const sides = [edited, current].filter((side) => side !== undefined);
  if (sides.length === 0) return undefined;
  if (sides.every(isTable)) return Object.fromEntries(mergeParts(entriesOf, base, edited, current));
  if (sides.every(Array.isArray)) return mergeParts(itemsOf, base, edited, current).map(([, item]) => item);
  return edited;
}

/** Makes in `current` the changes that lead from `base` to `edited`. Where both changed one value, `edited` wins. */
export const merge = <T>(base: T, edited: T, current: T): T => mergeValue(base, edited, current) as T;
