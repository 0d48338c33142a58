/** Like Map.groupBy, which Node 20 lacks. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, [Item, ...Item[]]> {
  const groups = new Map<Key, [Item, ...Item[]]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export type Lines = readonly string[];

export const unique = <Item>(items: readonly Item[]): Item[] => [...new Set(items)];
export const indent = (lines: Lines): string[] => lines.map((line) => line.replace(/^/gm, "  "));
export const block = (heading: string, lines: Lines): string[] => [heading, ...indent(lines)];

/** A blank line, then the block. Nothing where it has no lines. */
export const section = (heading: string, lines: Lines): string[] =>
  lines.length > 0 ? ["", ...block(heading, lines)] : [];

/** The lines that every one of the lists has. */
export const sharedBy = ([first = [], ...rest]: readonly Lines[]): string[] =>
  first.filter((line) => rest.every((lines) => lines.includes(line)));
