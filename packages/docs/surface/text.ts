/** Like Map.groupBy, which Node 20 lacks. */
export function groupBy(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

export const unique = (items) => [...new Set(items)];
export const indent = (lines) => lines.map((line) => line.replace(/^/gm, "  "));
export const block = (heading, lines) => [heading, ...indent(lines)];

/** A blank line, then the block. Nothing where it has no lines. */
export const section = (heading, lines) => (lines.length > 0 ? ["", ...block(heading, lines)] : []);

/** The lines that every one of the lists has. */
export const sharedBy = ([first = [], ...rest]) => first.filter((line) => rest.every((lines) => lines.includes(line)));
