import { type Side, withNaturals } from "./naturals.ts";
import type { Naturals } from "./rules.ts";

export type Role = "actor" | "opponent";

/** What a side that does not roll counts as. */
export const STILL_DIE = 10;

/** One side's throw. A die that was not `rolled` is no natural 1 or 20. */
export function sideOf(
  modifier: number,
  die: number,
  rolled: boolean,
  naturals: Naturals | undefined,
  tieRank: number,
): Side {
  const plain = { total: modifier + die, natural: rolled ? die : undefined, luck: 0, tieRank };
  return naturals ? withNaturals(plain, naturals) : plain;
}

/** Above 0 where `a` beats `b`, and 0 where they must reroll. */
export const compareSides = (a: Side, b: Side): number => a.luck - b.luck || a.total - b.total || a.tieRank - b.tieRank;

/** On equal totals the higher modifier wins, unless the task's entry says who does. */
export const tieRankOf = (ties: Role | undefined, role: Role, modifier: number): number =>
  ties ? Number(ties === role) : modifier;
