import type { Character } from "../engine/actor.ts";
import type { ClassTable } from "../engine/ruleset.ts";
import { sum } from "../engine/sum.ts";

const FIRST_LEVEL_FACTOR = 4;

export interface ClassLevels {
  readonly table: ClassTable;
  readonly levels: number;
}

/** The ranks in one skill, and for each class in turn whether it buys them at 1 point each. */
interface Purchase {
  readonly ranks: number;
  readonly cheapIn: readonly boolean[];
  /** No other class can buy them at any price. */
  readonly exclusive: boolean;
}

export interface Budget {
  readonly available: number;
  /** The least that the ranks can have cost. */
  readonly needed: number;
  /** Ranks in exclusive skills beyond what the classes that may buy them can pay for. */
  readonly unpaidExclusive: number;
}

/** The points that each class gives, when the class at `first` was taken at 1st level. */
function pointsByClass(classes: readonly ClassLevels[], first: number, character: Character): number[] {
  // An actor who names no race may be human.
  const racial = (character.race ?? "human") === "human" ? 1 : 0;
  return classes.map(({ table, levels }, index) => {
    const eachLevel = Math.max(1, table.skillPoints + (character.sheet ?? character).modifier("int")) + racial;
    return eachLevel * (levels + (index === first ? FIRST_LEVEL_FACTOR - 1 : 0));
  });
}

/**
 * The most whole ranks that can be bought at 1 point each, when classes share skills and each has only its own points.
 * That is a maximum flow, so it equals the smallest cut: over every set of classes, the set's points plus the ranks
 * that some class outside it could buy.
 */
function mostCheapRanks(points: readonly number[], purchases: readonly Purchase[]): number {
  const ranksByBuyers = new Map<number, number>();
  for (const { ranks, cheapIn } of purchases) {
    const buyers = sum(cheapIn.map((cheap, index) => Number(cheap) << index));
    ranksByBuyers.set(buyers, (ranksByBuyers.get(buyers) ?? 0) + Math.floor(ranks));
  }
  const groups = [...ranksByBuyers].map(([buyers, ranks]) => ({ buyers, ranks }));
  let smallest = Infinity;
  for (let set = 0; set < 1 << points.length; set++) {
    let cut = 0;
    for (let index = 0; index < points.length; index++) if (set & (1 << index)) cut += points[index] as number;
    for (const { buyers, ranks } of groups) if (buyers & ~set) cut += ranks;
    smallest = Math.min(smallest, cut);
  }
  return smallest;
}

/** The budget under whichever class, taken first, comes nearest to paying for the purchases. */
export function kindestBudget(
  classes: readonly ClassLevels[],
  purchases: readonly Purchase[],
  character: Character,
): Budget {
  const exclusive = purchases.filter((purchase) => purchase.exclusive);
  const exclusiveRanks = sum(exclusive.map(({ ranks }) => Math.floor(ranks)));
  const atCrossClassCost = 2 * sum(purchases.map(({ ranks }) => ranks));
  const boughtCheaply = purchases.filter(({ cheapIn }) => cheapIn.includes(true));
  const atBestCost = atCrossClassCost - sum(boughtCheaply.map(({ ranks }) => Math.floor(ranks)));
  const budgets = classes.map((_, first): Budget => {
    const points = pointsByClass(classes, first, character);
    const available = sum(points);
    return {
      available,
      // The flow would price every rank past the last point as a cross-class one.
      needed: atBestCost > available ? atBestCost : atCrossClassCost - mostCheapRanks(points, purchases),
      unpaidExclusive: exclusiveRanks - mostCheapRanks(points, exclusive),
    };
  });
  const shortfall = ({ needed, available }: Budget): number => needed - available;
  return budgets.sort((a, b) => a.unpaidExclusive - b.unpaidExclusive || shortfall(a) - shortfall(b))[0] as Budget;
}
