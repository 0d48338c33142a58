import type { Naturals } from "./rules.ts";
import type { Step } from "./task.ts";

/** One side's throw. */
export interface Side {
  readonly total: number;
  readonly natural: number | undefined;
  /** 1 where a natural roll succeeds outright, and −1 where it fails. */
  readonly luck: number;
  /** The higher wins on equal totals. */
  readonly tieRank: number;
  readonly steps?: readonly Step[];
}

/** What a house rule makes of a natural 1 or 20. */
export function withNaturals(side: Side, naturals: Naturals): Side {
  const { natural, total } = side;
  const effect = natural === 1 ? naturals.one : natural === 20 ? naturals.twenty : undefined;
  if (!effect) return side;
  const value = typeof effect === "number" ? effect : 0;
  const step = { label: `Natural ${natural}${value ? "" : ` ${effect}`}`, value, cite: naturals.cite, unit: "" };
  return { steps: [step], ...side, total: total + value, luck: value ? 0 : natural === 20 ? 1 : -1 };
}
