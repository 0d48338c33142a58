import { toId } from "../engine/names.ts";

/** What "Move Silently", "move-silently" and "moveSilently" have in common. */
export const squash = (name: string): string => toId(name.normalize()).replaceAll("-", "");

/** The id of something that the file adds. Empty where the name has no letter, and so could pass for a number. */
export const newId = (name: string): string => (/\p{L}/u.test(name) ? toId(name.normalize()).replaceAll(":", "-") : "");

/** Looks ids up however they are spelt. */
export function finderOf<Item>(
  items: Iterable<Item>,
  idOf: (item: Item) => string,
): (name: string) => Item | undefined {
  const flatten = (name: string): string => squash(name).replaceAll(":", "");
  const index = new Map(Array.from(items, (item) => [flatten(idOf(item)), item]));
  return (name) => index.get(flatten(name));
}

export const findName = (ids: readonly string[], name: string): string | undefined => finderOf(ids, String)(name);

/** A table in which "__proto__" and "constructor" are keys like any other. */
export const emptyTable = <T>(): Record<string, T> => Object.create(null);
