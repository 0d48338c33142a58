import type { Actor, Ruleset } from "@skillwright/core";
import { rollLog } from "../../log/log.ts";
import type { SheetRow } from "./rows.ts";

const MOST_LATEST = 3;

/** The rows that the character last rolled, in any widget, the latest first. */
function latestRows(rows: readonly SheetRow[], { name }: Actor): SheetRow[] {
  const rolled = rollLog.items.filter(({ who }) => who === name).reverse();
  const rowsOf = (skillId: string): SheetRow[] => rows.filter(({ skill }) => skill?.id === skillId);
  return [...new Set(rolled.map(({ skill }) => skill))].flatMap(rowsOf).slice(0, MOST_LATEST);
}

/** Puts the latest skills first, and then the best. The order then holds, so that no row moves under a thumb. */
export class RowOrder {
  #key: string | undefined;
  readonly #names = new Set<string>();

  arrange(rows: readonly SheetRow[], actor: Actor, ruleset: Ruleset): SheetRow[] {
    const key = JSON.stringify([actor.name, actor.totals, actor.ranks, ruleset.name]);
    if (key !== this.#key) this.#names.clear();
    this.#key = key;
    const bestFirst = rows.toSorted((a, b) => b.attempt.bonus.total - a.attempt.bonus.total);
    for (const { name } of [...latestRows(bestFirst, actor), ...bestFirst]) this.#names.add(name);
    return [...this.#names].flatMap((name) => rows.filter((row) => row.name === name));
  }
}
