import { type Side, withNaturals } from "./naturals.ts";
import type { Prepared } from "./prepare.ts";
import type { Naturals } from "./rules.ts";
import type { Roll } from "./situation.ts";
import type { Fields, Outcome, OutcomeSpec, Step } from "./task.ts";

/** What came of a check. Plain JSON, with every die. */
export interface Result<F extends Fields = Fields> {
  /** The roller's die, or the number taken. */
  readonly die: number;
  /** The roller's total. */
  readonly total: number;
  readonly opponentDie?: number;
  readonly opponentTotal?: number;
  /** Each pair of dice thrown to break a tie, the actor's first. */
  readonly rerolls?: readonly (readonly [number, number])[];
  /** Whether the actor succeeded. Absent on a tie, and where there is nothing to beat. */
  readonly success?: boolean;
  /** By how much the actor beat the DC or the opponent. Negative when short. */
  readonly margin?: number;
  readonly outcome: Outcome<F>;
  /** The cited steps between the roll and the outcome. */
  readonly steps: readonly Step[];
}

export interface Throw {
  readonly die: number;
  readonly opponentDie?: number | undefined;
  /** The die was taken, not rolled, so it is no natural 1 or 20. */
  readonly taken?: boolean;
  /** Whether the actor won the reroll, if it comes to one. */
  readonly winsTie?: boolean;
}

export const STILL_DIE = 10;

function side(bonus: number, die: number, rolled: boolean, naturals: Naturals | undefined): Side {
  const plain = { total: bonus + die, natural: rolled ? die : undefined, luck: 0, steps: [] };
  return naturals ? withNaturals(plain, naturals) : plain;
}

/** Whether the actor wins a contest, or undefined where the rule calls for a reroll. */
function contest({ task, bonus, opponent, still }: Prepared, actor: Side, other: Side): boolean | undefined {
  const edge = actor.luck - other.luck || actor.total - other.total;
  if (edge) return edge > 0;
  // Against a side that counts as 10, the roller need only meet the DC.
  if (still) return still.side === "opponent";
  if (task.opposed?.ties) return task.opposed.ties === "actor";
  return bonus.total === opponent?.total ? undefined : bonus.total > (opponent?.total ?? 0);
}

function outcomeOf(said: OutcomeSpec, resting: Fields): Outcome {
  const outcome: Record<string, unknown> = { id: said.id, text: said.text };
  for (const name in resting) outcome[name] = said[name] ?? resting[name];
  return outcome as Outcome;
}

/** Keeps what would be so whichever side won the reroll. */
function tieOutcome(won: Outcome, lost: Outcome, resting: Fields): Outcome {
  const settled = Object.keys(resting).map((key) => [key, won[key] === lost[key] ? won[key] : resting[key]]);
  return { id: "tie", text: "A tie, with equal modifiers: both roll again.", ...Object.fromEntries(settled) };
}

/** Applies the task's one outcome function to one throw of the dice. */
export function judge(prepared: Prepared, thrown: Throw): Result {
  const { task, setup, roll, bonus, dc, opponent, still, blocked, automatic, fixedDie } = prepared;
  const { naturals } = setup.rules;
  const swapped = still?.side === "actor";
  const die = swapped ? thrown.die : (fixedDie ?? thrown.die);
  const rolled = !thrown.taken && !automatic;
  const actor = swapped
    ? side(bonus.total, STILL_DIE, false, naturals)
    : side(bonus.total, die, rolled && fixedDie === undefined, naturals);
  const otherDie = swapped ? die : still ? STILL_DIE : (thrown.opponentDie ?? STILL_DIE);
  const other = opponent && side(opponent.total, otherDie, swapped ? rolled : !still, naturals);
  // This runs 400 times for the odds of a contest, so it assigns where a spread would be several times slower.
  const result = { die, total: swapped && other ? other.total : actor.total } as {
    -readonly [Key in keyof Result]: Result[Key];
  };
  if (other && !still) [result.opponentDie, result.opponentTotal] = [otherDie, other.total];
  if (blocked) {
    return Object.assign(result, {
      success: false,
      outcome: { id: "blocked", text: blocked.reason, ...task.fields },
      steps: [],
    });
  }

  const lead = other ? actor.total - other.total : 0;
  const rollWhere = (wins: boolean): Roll => {
    const total = automatic ? Math.max(dc?.total ?? 0, bonus.total + STILL_DIE) : actor.total;
    const success = Boolean(automatic) || (dc ? (actor.luck || total - dc.total) >= 0 : wins);
    // Where a natural roll overrides the numbers, the outcome sees the narrowest margin that agrees with it.
    const margin = dc ? total - dc.total : lead;
    const agreed = success ? Math.max(margin, 0) : Math.min(margin, dc ? -1 : 0);
    roll.natural = actor.natural;
    roll.total = total;
    roll.margin = automatic ? 0 : agreed;
    roll.success = success;
    roll.wins = wins;
    roll.lead = lead;
    return roll;
  };
  const wins = !other || automatic ? true : (contest(prepared, actor, other) ?? thrown.winsTie);
  rollWhere(wins ?? true);
  const decided = automatic ? true : task.succeeds?.(roll);
  if (decided !== undefined) roll.success = actor.luck ? actor.luck > 0 : decided;
  const said = task.outcome(roll);
  const outcome = outcomeOf(said, task.fields);
  const isTie = wins === undefined;
  if (isTie ? dc && !task.succeeds : dc || other || decided !== undefined) result.success = roll.success;
  if (!isTie && (dc || other)) result.margin = roll.margin;
  result.outcome = isTie
    ? tieOutcome(outcome, outcomeOf(task.outcome(rollWhere(false)), task.fields), task.fields)
    : outcome;
  result.steps = actor.steps.concat(other?.steps ?? [], said.steps ?? []);
  return result;
}
