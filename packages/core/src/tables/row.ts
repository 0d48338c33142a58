import { type Attempt, check } from "../checks/check.ts";
import { prepare } from "../checks/prepare.ts";
import { ABILITY_NAMES, type Actor } from "../engine/actor.ts";
import { EVERY_FACE, FACES } from "../engine/dice.ts";
import type { Values } from "../engine/inputs.ts";
import { settle } from "../engine/rule.ts";
import type { Task } from "../engine/task.ts";

/** One line of a table of DCs. */
export interface DcRow {
  readonly label: string;
  readonly inputs: Values;
  readonly attempt: Attempt;
  /** The total needed. Undefined where no roll is needed, or no one could succeed. */
  readonly dc: number | undefined;
  /** No roll is needed. */
  readonly isCertain: boolean;
  /** For a tier above plain success: how far above the task's DC it begins. */
  readonly margin: number;
  /** Such as "Wisdom check", where the row is not rolled with the skill. */
  readonly rolledWith: string | undefined;
}

/** A table has no box for an opponent's die, so any opponent rolls an average one. */
const OPPONENT_DIE = 10;
const LOWEST_BONUS = -10;
const HIGHEST_BONUS = 70;
/** Every face but 1 and 20, which may have effects of their own. */
const PLAIN_FACES = EVERY_FACE.slice(1, -1);
/** An actor who states nothing else is assumed to have any training, class or feat that a task needs. */
export const ANYONE: Actor = { bonus: 0 };

/** Tries each total in turn, for a task that succeeds by a rule and has no DC, as a 3.0 jump does. */
function lowestSuccess(task: Task, inputs: Values, actor: Actor): number | undefined {
  for (let bonus = LOWEST_BONUS; bonus < HIGHEST_BONUS; bonus += PLAIN_FACES.length) {
    const attempt = check(task, inputs, { ...actor, bonus });
    for (const die of PLAIN_FACES) {
      const { success, total } = attempt.resolve({ die, opponentDie: OPPONENT_DIE });
      if (success) return total;
    }
  }
  return undefined;
}

/** The row for plain success in one situation. */
export function rowOf(label: string, task: Task, inputs: Values, actor: Actor): DcRow {
  const attempt = check(task, inputs, actor);
  const foundByTrial = task.succeeds && !attempt.dc ? lowestSuccess(task, inputs, actor) : undefined;
  const isCertain = attempt.automatic !== undefined || (foundByTrial !== undefined && foundByTrial < 1);
  const dc = isCertain ? undefined : (attempt.dc?.total ?? foundByTrial);
  const ability = task.ability?.(prepare(task, inputs, actor).setup);
  return { label, inputs, attempt, dc, isCertain, margin: 0, rolledWith: ability && `${ABILITY_NAMES[ability]} check` };
}

/** A smooth wall has no DC. A lock that only this actor cannot pick keeps its own. */
export function withoutImpossibleDc(row: DcRow): DcRow {
  const { attempt, inputs } = row;
  const isImpossible = attempt.blocked && check(attempt.task, inputs, ANYONE).blocked;
  return isImpossible ? { ...row, dc: undefined } : row;
}

/** A row for each tier that the task declares, with `prefix` before its label. The row itself where there are none. */
export function splitIntoTiers(row: DcRow, prefix: string): DcRow[] {
  const { attempt, inputs, dc } = row;
  const { task, actor } = attempt;
  if (!task.tiers || dc === undefined) return [row];
  const tiers = settle(task.tiers, prepare(task, inputs, actor).setup);
  if (tiers.length === 0) return [row];
  return tiers.map(({ label, margin }) => ({ ...row, label: prefix + label, dc: dc + margin, margin }));
}

export function makesRow({ attempt, margin }: DcRow, die: number): boolean {
  const result = attempt.resolve({ die, opponentDie: OPPONENT_DIE });
  return result.success === true && (result.margin ?? 0) >= margin;
}

/** From 0 to 1. */
export function rowChance(row: DcRow): number {
  return EVERY_FACE.filter((die) => makesRow(row, die)).length / FACES;
}

/**
 * The highest whole value of a number input, such as a distance, at which taking 10 makes the row.
 * Undefined where even the lowest is too much, or the task has no such input.
 */
export function farthestOnTen({ attempt: { task, actor }, inputs, margin }: DcRow, name: string): number | undefined {
  const isMadeAt = (value: number): boolean => {
    const taken = check(task, { ...inputs, [name]: value }, actor).take(10);
    return !taken.blocked && taken.success === true && (taken.margin ?? 0) >= margin;
  };
  const input = task.inputs[name];
  if (input?.kind !== "number" || !isMadeAt(input.min)) return undefined;
  let [made, missed] = [input.min, input.max + 1];
  while (missed - made > 1) {
    const middle = Math.floor((made + missed) / 2);
    if (isMadeAt(middle)) made = middle;
    else missed = middle;
  }
  return made;
}
