import { ABILITY_NAMES, type Character } from "../engine/actor.ts";
import type { ClassTable } from "../engine/classes.ts";
import { addUp, type Breakdown } from "../engine/lines.ts";
import { toName } from "../engine/names.ts";
import { sum } from "../engine/sum.ts";
import { mostCheapRanks, type WantedRanks } from "./cheap-ranks.ts";
import { RANK_RULES } from "./class-skills.ts";
import { modifierOf, unenhancedScore } from "./scores.ts";

const FIRST_LEVEL_FACTOR = 4;
const LEAST_POINTS = 1;
const HUMAN_POINTS = 1;

export interface ClassLevels {
  readonly id: string;
  readonly table: ClassTable;
  readonly levels: number;
}

interface Purchase extends WantedRanks {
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

/** The class of a character's 1st level is the first listed that anyone can begin in. */
export const firstClassOf = (classes: readonly ClassLevels[]): ClassLevels | undefined =>
  classes.find(({ table }) => !table.prestige) ?? classes[0];

/** The points of any level but a character's 1st. */
export function levelPoints(
  { id, table }: Omit<ClassLevels, "levels">,
  character: Character,
  isHuman: boolean,
): Breakdown {
  const cite = RANK_RULES;
  const score = unenhancedScore(character, "int");
  const without = score === (character.actor.abilities?.int ?? score) ? "" : " without magic items";
  const shortfall = LEAST_POINTS - table.skillPoints - modifierOf(score);
  return addUp([
    { label: toName(id), value: table.skillPoints, cite },
    { label: `${ABILITY_NAMES.int} ${score}${without}`, value: modifierOf(score), cite },
    ...(shortfall > 0 ? [{ label: `Never under ${LEAST_POINTS}`, value: shortfall, cite }] : []),
    ...(isHuman ? [{ label: "Human", value: HUMAN_POINTS, cite }] : []),
  ]);
}

function pointsByClass(classes: readonly ClassLevels[], character: Character): number[] {
  // An actor who names no race may be human.
  const isHuman = (character.race ?? "human") === "human";
  const first = firstClassOf(classes);
  return classes.map(
    (each) =>
      levelPoints(each, character, isHuman).total * (each.levels + (each === first ? FIRST_LEVEL_FACTOR - 1 : 0)),
  );
}

/** The budget when each class spends its points where they buy the most. */
export function budgetOf(
  classes: readonly ClassLevels[],
  purchases: readonly Purchase[],
  character: Character,
): Budget {
  const points = pointsByClass(classes, character);
  const available = sum(points);
  const exclusive = purchases.filter((purchase) => purchase.exclusive);
  const wholeRanksIn = (some: readonly Purchase[]): number => sum(some.map(({ ranks }) => Math.floor(ranks)));
  const atCrossClassCost = 2 * sum(purchases.map(({ ranks }) => ranks));
  const atBestCost = atCrossClassCost - wholeRanksIn(purchases.filter(({ cheapIn }) => cheapIn.includes(true)));
  return {
    available,
    // The flow would price every rank past the last point as a cross-class one.
    needed: atBestCost > available ? atBestCost : atCrossClassCost - mostCheapRanks(points, purchases),
    unpaidExclusive: wholeRanksIn(exclusive) - mostCheapRanks(points, exclusive),
  };
}
