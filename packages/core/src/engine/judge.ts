import { compareSides, STILL_DIE, sideOf } from "./contest.ts";
import type { Side } from "./naturals.ts";
import type { Prepared } from "./prepare.ts";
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
  /** 0 where only one die is thrown. */
  readonly opponentDie: number;
  /** The die was taken, not rolled, so it is no natural 1 or 20. */
  readonly taken?: boolean;
  /** Whether the actor won the reroll, if it comes to one. */
  readonly winsTie?: boolean;
}

/** What a throw came to, before it is written up as a result. */
export interface Verdict {
  readonly actor: Side;
  readonly other: Side | undefined;
  /** The rule calls for a reroll, and the rest holds if the actor wins it. */
  readonly isTie: boolean;
  readonly said: OutcomeSpec;
  /** Undefined where there is nothing to beat. */
  readonly success: boolean | undefined;
}

/** Applies the task's one outcome function to one throw of the dice. */
export function decide(prepared: Prepared, { die, opponentDie, taken, winsTie }: Throw, steps?: Step[]): Verdict {
  const {
    task,
    setup: roll,
    dc,
    opponent,
    stillCite,
    swapped,
    blocked,
    automatic,
    fixedDie,
    naturals,
    tieRank,
  } = prepared;
  const rolled = !taken && !automatic;
  const fixed = swapped ? STILL_DIE : fixedDie;
  const actor = sideOf(roll.bonus, fixed ?? die, rolled && fixed === undefined, naturals, tieRank);
  const otherDie = swapped ? die : stillCite ? STILL_DIE : opponentDie;
  const other = opponent && sideOf(opponent.total, otherDie, swapped ? rolled : !stillCite, naturals, 0);
  if (blocked) return { actor, other, isTie: false, said: { id: "blocked", text: blocked.reason }, success: false };

  const edge = !other || automatic ? 1 : compareSides(actor, other);
  roll.steps = steps;
  roll.natural = actor.natural;
  roll.wins = edge ? edge > 0 : (winsTie ?? true);
  roll.lead = other ? actor.total - other.total : 0;
  roll.total = automatic ? Math.max(roll.dc, roll.bonus + STILL_DIE) : actor.total;
  const margin = dc ? roll.total - roll.dc : roll.lead;
  roll.success = Boolean(automatic) || (dc ? (actor.luck || margin) >= 0 : roll.wins);
  // Where a natural roll overrides the numbers, the outcome sees the narrowest margin that agrees with it.
  roll.margin = automatic ? 0 : roll.success ? Math.max(margin, 0) : Math.min(margin, dc ? -1 : 0);
  const decided = automatic ? true : task.succeeds?.(roll);
  if (decided !== undefined) roll.success = actor.luck ? actor.luck > 0 : decided;
  const success = dc || other || decided !== undefined ? roll.success : undefined;
  return { actor, other, isTie: !edge && winsTie === undefined, said: task.outcome(roll), success };
}

export function outcomeOf(said: OutcomeSpec, resting: Fields): Outcome {
  for (const name in resting) (said as Record<string, unknown>)[name] ??= resting[name];
  return said as Outcome;
}

/** Keeps what would be so whichever side won the reroll. */
function tieOutcome(won: OutcomeSpec, lost: OutcomeSpec, resting: Fields): OutcomeSpec {
  const tie: Record<string, unknown> = { id: "tie", text: "A tie, with equal modifiers: both roll again." };
  for (const name in resting) if (won[name] === lost[name]) tie[name] = won[name];
  return tie as OutcomeSpec;
}

/** Everything that came of one throw. */
export function judge(prepared: Prepared, thrown: Throw): Result {
  const { task, setup, dc, stillCite, swapped, blocked, fixedDie } = prepared;
  const { die, opponentDie } = thrown;
  const steps: Step[] = [];
  const { actor, other, isTie, said, success } = decide(prepared, thrown, steps);
  // A group's odds need 400 results a member, so this assigns where a spread would be several times slower.
  const result = (other && swapped ? { die, total: other.total } : { die: fixedDie ?? die, total: actor.total }) as {
    -readonly [Key in keyof Result]: Result[Key];
  };
  if (other && !stillCite) {
    result.opponentDie = opponentDie;
    result.opponentTotal = other.total;
  }
  if (isTie ? dc && !task.succeeds : success !== undefined) result.success = success;
  if (!isTie && !blocked && (dc || other)) result.margin = setup.margin;
  result.outcome = outcomeOf(
    isTie ? tieOutcome(said, decide(prepared, { ...thrown, winsTie: false }).said, task.fields) : said,
    task.fields,
  );
  result.steps = blocked ? [] : [...(actor.steps ?? []), ...(other?.steps ?? []), ...steps];
  return result;
}
