// Spending one level's points, at the costs of the class that it is taken in.
import type { Actor, Ruleset } from "@skillwright/core";
import { count, type NewLevel, numeral, own } from "@skillwright/core/internal";
import { entering, type Step } from "../form/reader.ts";
import { type Gains, type Purchase, withPurchases } from "./new-level.ts";
import { hiddenRanksRemark, pointsLeft, type RankGrid } from "./rank-grid.ts";
import { groupOf } from "./row-groups.ts";
import { factsOf, figuresOf, limitWords, NO_TOTAL, type SkillFacts, type SkillRow } from "./skill-rows.ts";
import { synergyHint } from "./synergy-hint.ts";

/** The points that the reader put into each skill. They stay there when another class is picked. */
export type Spent = Readonly<Record<string, number>>;

interface Offer extends Purchase {
  readonly facts: SkillFacts;
  /** For one rank. Undefined where this class cannot buy the skill. */
  readonly cost: number | undefined;
  readonly maximum: number;
  readonly points: number;
  /** The points of one tap. */
  readonly tap: number;
  readonly mostPoints: number;
}

function offerOf(facts: SkillFacts, classId: string, { hasLimits }: NewLevel, wanted: number): Offer {
  const { id, ranks: held } = facts;
  const cost = own(facts.costByClass, classId);
  const maximum = hasLimits ? (facts.maximum ?? Infinity) : Infinity;
  if (cost === undefined) return { id, facts, held, cost, maximum, ranks: 0, points: 0, tap: 1, mostPoints: 0 };
  // Beside hidden ranks, a half rank would have nowhere to be kept.
  const tap = held === undefined ? cost : 1;
  const inWholeTaps = (points: number): number => Math.max(0, Math.floor(points / tap) * tap);
  const mostPoints = inWholeTaps((maximum - (held ?? 0)) * cost);
  const points = Math.min(inWholeTaps(wanted), mostPoints);
  return { id, facts, held, cost, maximum, ranks: points / cost, points, tap, mostPoints };
}

const isPractised = ({ held }: Offer): boolean => held !== 0;

function remarksOn(offer: Offer): string[] {
  const { cost = 1, held, ranks } = offer;
  const had = held === undefined ? "ranks unknown" : ranks > 0 && `was ${numeral(held)}`;
  return [had, isPractised(offer) && cost > 1 && "cross-class"].flatMap((words) => words || []);
}

function ranksWords({ held, ranks }: Offer): string {
  if (held !== undefined) return numeral(held + ranks);
  return ranks > 0 ? `+${ranks}` : "?";
}

export interface LevelGrid extends RankGrid {
  /** The character as they would be saved. */
  readonly after: Actor;
  readonly purchases: readonly Purchase[];
  /** Undefined where the level's points are not known. */
  readonly left: number | undefined;
}

/** It may throw an InputError, as for armor that the ruleset lacks. */
export function levelGridOf(
  ruleset: Ruleset,
  gains: Gains,
  level: NewLevel,
  ids: readonly string[],
  spent: Spent,
): LevelGrid {
  const all = factsOf(ruleset, gains.levelled, ids);
  const offers = all.map((facts) => offerOf(facts, gains.classId, level, own(spent, facts.id) ?? 0));
  const purchases = offers.filter(({ points }) => points > 0);
  const after = withPurchases(ruleset, gains, purchases);
  const figuresAfter = figuresOf(ruleset, after);
  const used = purchases.reduce((sum, { points }) => sum + points, 0);
  const left = level.points && level.points.total - used;

  function rowOf(offer: Offer): SkillRow {
    const { id, facts, cost, maximum, points, tap, mostPoints } = offer;
    const { ranks, total, isPrinted } = figuresAfter(id);
    const spending = (next: number): Step => entering({ spent: { ...spent, [id]: next } });
    return {
      id,
      name: facts.name,
      ranks: ranksWords(offer),
      total: facts.cost === undefined && !isPrinted ? NO_TOTAL : total,
      limit: cost === undefined ? "closed to this class" : limitWords(maximum),
      remarks: remarksOn(offer),
      isOverLimit: (ranks ?? 0) > maximum,
      synergy: synergyHint(ruleset, id, ranks, facts),
      isMarked: points > 0,
      more: points < mostPoints && tap <= (left ?? tap) ? spending(points + tap) : undefined,
      less: points > 0 ? spending(points - tap) : undefined,
    };
  }

  const others = offers.filter((offer) => !isPractised(offer));
  const meaning = "Without them, limits and synergies cannot be checked.";
  return {
    groups: [
      // A player mostly raises the same few skills at every level.
      ...groupOf("Their skills", offers.filter(isPractised).map(rowOf)),
      ...groupOf("New class skills", others.filter(({ cost }) => cost === 1).map(rowOf)),
      ...groupOf("New cross-class skills", others.filter(({ cost }) => cost !== 1).map(rowOf), true),
    ],
    points: level.points
      ? pointsLeft(level.points.total - used, level.points.total)
      : { words: `${count(used, "point")} spent`, isWrong: false },
    note: level.notes.join(" "),
    hiddenRanks: hiddenRanksRemark(ruleset, gains.before, all, meaning),
    after,
    purchases,
    left,
  };
}
