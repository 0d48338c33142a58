// Merges and renames may be chained: Hide into Stealth, and Stealth into Sneaking.
import { emptyTable } from "./names.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";

/** One skill becoming another, and the place in the file that says so. */
export interface Move {
  readonly to: string;
  readonly path: Path;
}

/** Follows each skill to the one in which it ends. A loop is reported once, and its skills stay where they were. */
export function settleMoves(
  moves: ReadonlyMap<string, Move>,
  nameOf: (id: string) => string,
  report: Report,
): Map<string, string> {
  const ends = new Map<string, string | undefined>();
  for (const start of moves.keys()) {
    const trail = new Set<string>();
    let id = start;
    let move = moves.get(id);
    while (move && !ends.has(id) && !trail.has(id)) {
      trail.add(id);
      id = move.to;
      move = moves.get(id);
    }
    let end = ends.has(id) ? ends.get(id) : id;
    if (move && trail.has(id)) {
      end = undefined;
      const loop = [...trail].slice([...trail].indexOf(id));
      const steps = [...loop, id].map(nameOf).join(" into ");
      report.add(move.path, `These go round in a loop: ${steps}. Take one step out.`);
    }
    for (const each of trail) ends.set(each, end);
  }
  const settled = new Map<string, string>();
  for (const id of moves.keys()) {
    const end = ends.get(id);
    if (end) settled.set(id, end);
  }
  return settled;
}

/** The skills that end in each one. A merge of merges lists them in the order in which the file reads. */
export function mergeLists(
  moves: ReadonlyMap<string, Move>,
  ends: ReadonlyMap<string, string>,
): Record<string, string[]> {
  const parts = new Map<string, string[]>();
  for (const [id, { to }] of moves) parts.set(to, [id, ...(parts.get(to) ?? [])]);
  const merge = emptyTable<string[]>();
  for (const end of new Set(ends.values())) {
    const found: string[] = [];
    const pending = [end];
    for (let id = pending.pop(); id; id = pending.pop()) {
      found.push(id);
      pending.push(...(parts.get(id) ?? []));
    }
    merge[end] = found.slice(1);
  }
  return merge;
}
