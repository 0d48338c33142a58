// All of a character's ranks as a grid: each skill's limit, total and synergy, and the points left.
import type { Actor, Ruleset } from "@skillwright/core";
import { count, numeral, skillPoints, toName } from "@skillwright/core/internal";
import type { Remark } from "../form/field.ts";
import { entering, type Step } from "../form/reader.ts";
import { startingClasses } from "./first-class.ts";
import { groupOf, type RowGroup } from "./row-groups.ts";
import {
  factsOf,
  limitWords,
  NO_TOTAL,
  rowIdsOf,
  type SkillFacts,
  type SkillRow,
  withRanks,
  workingOutRanks,
} from "./skill-rows.ts";
import { synergyHint } from "./synergy-hint.ts";

/** What stands beside the button that saves. */
export interface Status {
  readonly words: string;
  readonly isWrong: boolean;
}

export interface RankGrid {
  readonly groups: readonly RowGroup[];
  /** Undefined where they cannot be counted. */
  readonly points: Status | undefined;
  /** How the points were counted, or what that would take. */
  readonly note: string;
  /** Set where printed totals hide ranks. */
  readonly hiddenRanks: Remark | undefined;
}

export const pointsLeft = (left: number, available: number): Status => ({
  words:
    left < 0
      ? `${count(-left, "point")} more than the ${available} allowed`
      : `${left} of ${count(available, "point")} left`,
  isWrong: left < 0,
});

/** Says what the hidden ranks mean for the reader, and offers to work them out. */
export function hiddenRanksRemark(
  ruleset: Ruleset,
  actor: Actor,
  all: readonly SkillFacts[],
  meaning: string,
): Remark | undefined {
  const hidden = all.filter(({ ranks }) => ranks === undefined).length;
  if (hidden === 0) return undefined;
  const step = workingOutRanks(ruleset, actor);
  const words = `${count(hidden, "skill has", "skills have")} a total but no ranks. ${meaning}`;
  return { words, fix: step && { words: "Estimate the ranks", step } };
}

function rowOf(ruleset: Ruleset, actor: Actor, facts: SkillFacts): SkillRow {
  const { id, name, cost, maximum = Infinity, ranks = 0 } = facts;
  // One tap spends one point.
  const step = 1 / (cost ?? 1);
  const setting = (next: number): Step => entering({ ranks: withRanks(ruleset, actor, id, next).ranks });
  return {
    id,
    name,
    ranks: facts.ranks === undefined ? "?" : numeral(ranks),
    total: cost === undefined && !facts.isPrinted ? NO_TOTAL : facts.total,
    limit: cost === undefined ? "closed to these classes" : limitWords(maximum),
    remarks: facts.isPrinted ? ["total as given"] : [],
    isOverLimit: ranks > maximum,
    synergy: synergyHint(ruleset, id, facts.ranks, facts),
    isMarked: ranks > 0,
    more: ranks < maximum ? setting(Math.min(maximum, ranks + step)) : undefined,
    less: ranks > 0 ? setting(Math.max(0, ranks - step)) : undefined,
  };
}

function countingNote(ruleset: Ruleset, actor: Actor): string {
  const [first = "", second] = startingClasses(ruleset, actor);
  const levels = Object.values(actor.classes ?? {}).reduce((sum, each) => sum + each, 0);
  return [
    second && `The points count ${toName(first)} as the class at 1st level.`,
    levels > 1 && "The present Intelligence counts for every level.",
    actor.race === undefined && "With no race given, a human's extra points count.",
  ]
    .filter(Boolean)
    .join(" ");
}

/** It may throw an InputError, as for armor that the ruleset lacks. */
export function rankGridOf(ruleset: Ruleset, actor: Actor): RankGrid {
  const all = factsOf(ruleset, actor, rowIdsOf(ruleset, actor));
  const hiddenRanks = hiddenRanksRemark(ruleset, actor, all, "The points left do not count those.");
  const points = skillPoints(ruleset, actor);
  const rowsOf = (isClassSkill: boolean): SkillRow[] =>
    all.filter(({ classSkill }) => classSkill === isClassSkill).map((facts) => rowOf(ruleset, actor, facts));
  return {
    groups: [
      ...groupOf(actor.classes ? "Class skills" : "Skills", rowsOf(true)),
      ...groupOf("Cross-class skills", rowsOf(false), true),
    ],
    points: points && pointsLeft(points.left, points.available),
    note: points
      ? countingNote(ruleset, actor)
      : "To count skill points, give an Intelligence score, and a race and classes that these rules know.",
    hiddenRanks,
  };
}
