// A creature from the block around its total.
import type { Actor, Ruleset } from "@skillwright/core";
import { capitalized } from "@skillwright/core/internal";
import { parseStatBlock, type StatBlock } from "@skillwright/core/stat-block";
import { fingerprint } from "../../storage/ids.ts";
import { withPastedBonuses } from "../editor/pasted-bonuses.ts";
import type { Block, PlacedTotal } from "./block.ts";
import type { Creature } from "./keeping.ts";

const UNNAMED = "Opponent";

/** The tags' own figures, under the ids that the reader gives them. */
function readTotals(totals: readonly PlacedTotal[], ruleset: Ruleset): NonNullable<Actor["totals"]> {
  const entries = totals.map(({ skill, bonus }) => `${skill} ${/^\d/.test(bonus) ? "+" : ""}${bonus}`);
  return parseStatBlock(`Skills: ${entries.join(", ")}`, ruleset).actor.totals ?? {};
}

/** Undefined where the block's figures are not the tags', so that it must be about someone else. */
function readBlock({ text, column, tapped }: Block, ruleset: Ruleset): StatBlock | undefined {
  const read = parseStatBlock(text, ruleset, { answers: column === undefined ? {} : { creature: column } });
  const { totals = {} } = read.actor;
  return Object.entries(readTotals([tapped], ruleset)).every(([id, total]) => totals[id] === total) ? read : undefined;
}

export function readCreature(block: Block, ruleset: Ruleset): Creature {
  const read = readBlock(block, ruleset);
  const actor = {
    ...read?.actor,
    name: capitalized(block.tapped.name?.trim() || read?.actor.name || UNNAMED),
    totals: { ...readTotals(block.totals, ruleset), ...read?.actor.totals },
  };
  const ownBonuses = read ? withPastedBonuses([], read) : [];
  return {
    member: {
      // The same creature has the same id from each of its totals, and in every tab.
      id: `page-${fingerprint(actor)}`,
      actor,
      ...(read?.notes.length && { notes: read.notes }),
      ...(ownBonuses.length > 0 && { ownBonuses }),
    },
    warnings: read?.warnings ?? [],
  };
}
