/** The ranks in one skill, and for each class in turn whether it buys them at 1 point each. */
export interface WantedRanks {
  readonly ranks: number;
  readonly cheapIn: readonly boolean[];
}

/** One class, while its points are being spent. */
interface Buyer {
  points: number;
  readonly bought: Map<WantedRanks, number>;
}

/**
 * The most whole ranks that can be bought at 1 point each, when classes share skills and each has only its own points.
 * That is a maximum flow: a class that has run out may pass ranks that it bought to another class that has the skill.
 */
export function mostCheapRanks(points: readonly number[], skills: readonly WantedRanks[]): number {
  const buyers = points.map((each): Buyer => ({ points: each, bought: new Map() }));

  function record(buyer: Buyer, skill: WantedRanks, ranks: number): void {
    buyer.points -= ranks;
    buyer.bought.set(skill, (buyer.bought.get(skill) ?? 0) + ranks);
  }

  function freePoints(buyer: Buyer, wanted: number, asked: Set<Buyer>): number {
    for (const [skill, held] of buyer.bought) {
      if (buyer.points > 0) break;
      if (held > 0) record(buyer, skill, -buy(skill, Math.min(wanted, held), asked));
    }
    return Math.min(wanted, buyer.points);
  }

  /** Buys up to `wanted` ranks from one class that has not been asked yet, and says how many. */
  function buy(skill: WantedRanks, wanted: number, asked: Set<Buyer>): number {
    for (const [index, buyer] of buyers.entries()) {
      if (!skill.cheapIn[index] || asked.has(buyer)) continue;
      const ranks = freePoints(buyer, wanted, asked.add(buyer));
      if (ranks === 0) continue;
      record(buyer, skill, ranks);
      return ranks;
    }
    return 0;
  }

  let total = 0;
  for (const skill of skills) {
    let wanted = Math.floor(skill.ranks);
    while (wanted > 0) {
      const ranks = buy(skill, wanted, new Set());
      if (ranks === 0) break;
      wanted -= ranks;
      total += ranks;
    }
  }
  return total;
}
