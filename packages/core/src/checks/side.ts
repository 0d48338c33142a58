import type { Naturals } from "../engine/rules.ts";
import type { Step } from "../engine/task.ts";

export type Role = "actor" | "opponent";

/** What one side of a check came to. */
export interface Side {
  readonly total: number;
  /** The face, where the die was rolled. */
  readonly natural: number | undefined;
  /** 1 where a natural roll succeeds outright, −1 where it fails outright, and otherwise 0. */
  readonly outright: number;
  /** The higher wins on equal totals. */
  readonly tieRank: number;
  /** What a house rule made of a natural 1 or 20. */
  readonly step?: Step;
}

/** A side that counts a set number in place of a roll, which is never a natural 1 or 20. */
export function unrolledSide(modifier: number, number: number, tieRank = 0): Side {
  return { total: modifier + number, natural: undefined, outright: 0, tieRank };
}

function naturalEffect(die: number, naturals: Naturals): Naturals["one" | "twenty"] {
  if (die === 1) return naturals.one;
  return die === 20 ? naturals.twenty : undefined;
}

export function rolledSide(modifier: number, die: number, naturals: Naturals | undefined, tieRank = 0): Side {
  const side = { total: modifier + die, natural: die, outright: 0, tieRank };
  const effect = naturals && naturalEffect(die, naturals);
  if (!effect) return side;
  const step = { label: `Natural ${die}`, value: 0, cite: naturals.cite, unit: "", natural: true };
  if (typeof effect === "number") return { ...side, total: side.total + effect, step: { ...step, value: effect } };
  return { ...side, outright: effect === "succeeds" ? 1 : -1, step: { ...step, label: `${step.label} ${effect}` } };
}

export const meetsDc = ({ outright, total }: Side, dc: number): boolean => (outright ? outright > 0 : total >= dc);

/** Above 0 where `a` beats `b`, and 0 where they must reroll. */
export const compareSides = (a: Side, b: Side): number =>
  a.outright - b.outright || a.total - b.total || a.tieRank - b.tieRank;

/** On equal totals the higher modifier wins, unless the task's entry says who does. */
export const tieRankOf = (ties: Role | undefined, role: Role, modifier: number): number =>
  ties ? Number(ties === role) : modifier;
