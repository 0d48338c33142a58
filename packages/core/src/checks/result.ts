import type { Fields, Outcome, OutcomeSpec, Step } from "../engine/task.ts";
import { completeOutcome, judge, type Throw } from "./judge.ts";
import type { Prepared } from "./prepare.ts";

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

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

/** Keeps what would be so whichever side won the reroll. */
function tieOutcome(won: OutcomeSpec, lost: OutcomeSpec): OutcomeSpec {
  const agreed = Object.entries(won).filter(([name, value]) => value === lost[name]);
  return { ...Object.fromEntries(agreed), id: "tie", text: "A tie, with equal modifiers: both roll again." };
}

/** Everything that came of one throw. */
export function resultOf(prepared: Prepared, thrown: Throw): Result {
  const { task, dc, contest, blocked, fixedDie } = prepared;
  const { die, opponentDie } = thrown;
  const taskSteps: Step[] = [];
  const verdict = judge(prepared, thrown, taskSteps);
  const { actor, opponent, isTie, success, margin } = verdict;
  const outcome = isTie
    ? tieOutcome(verdict.outcome, judge(prepared, { ...thrown, winsTie: false }).outcome)
    : verdict.outcome;
  const opponentRolls = opponent && contest.kind === "opponent-rolls";
  // A tie leaves success open, unless it is the DC alone that decides it.
  const isSettled = !isTie || (dc !== undefined && !task.succeeds);
  const naturalSteps = [actor.step, opponent?.step].filter((step) => step !== undefined);
  const result: Writable<Result> = {
    die: opponentRolls ? die : (fixedDie ?? die),
    total: opponentRolls ? opponent.total : actor.total,
    outcome: completeOutcome(outcome, task.fields),
    steps: blocked ? [] : [...naturalSteps, ...taskSteps],
  };
  // What does not apply is left out, so that a result survives JSON unchanged.
  if (opponent && contest.kind === "both-roll") {
    result.opponentDie = opponentDie;
    result.opponentTotal = opponent.total;
  }
  if (isSettled && success !== undefined) result.success = success;
  if (!isTie && margin !== undefined) result.margin = margin;
  return result;
}
