import type { Roll } from "../engine/situation.ts";
import type { Fields, Outcome, OutcomeSpec, Step } from "../engine/task.ts";
import { IN_PLACE_OF_A_ROLL } from "./contest.ts";
import type { Prepared } from "./prepare.ts";
import { compareSides, meetsDc, rolledSide, type Side, tieRankOf, unrolledSide } from "./side.ts";

/** The tie rank of the only side that rolls: the other is a DC, which it need only meet. */
const WINS_TIES = 1;

export interface Throw {
  /** The roller's die. */
  readonly die: number;
  /** Read only where both sides roll. */
  readonly opponentDie: number;
  /** The die was taken, not rolled, so it is no natural 1 or 20. */
  readonly taken?: boolean;
  /** Whether the actor won the reroll, if it comes to one. */
  readonly winsTie?: boolean;
}

/** What a throw came to, before it is written up as a result. */
export interface Verdict {
  readonly actor: Side;
  readonly opponent: Side | undefined;
  /** The rule calls for a reroll, and the rest holds if the actor wins it. */
  readonly isTie: boolean;
  readonly outcome: OutcomeSpec;
  /** Undefined where there is nothing to beat. */
  readonly success: boolean | undefined;
  /** Undefined where there is neither a DC nor an opponent. */
  readonly margin: number | undefined;
}

/** The side whose die this is. A take, or a check that is not needed, has no natural roll. */
function rollersSide({ setup, automatic }: Prepared, { die, taken }: Throw, modifier: number, tieRank: number): Side {
  if (taken || automatic) return unrolledSide(modifier, die, tieRank);
  return rolledSide(modifier, die, setup.rules.naturals, tieRank);
}

function actorsSide(prepared: Prepared, thrown: Throw): Side {
  const { task, setup, contest, fixedDie } = prepared;
  if (contest.kind === "opponent-rolls") return unrolledSide(setup.bonus, IN_PLACE_OF_A_ROLL);
  const tieRank = contest.kind === "both-roll" ? tieRankOf(task.opposed?.ties, "actor", setup.bonus) : WINS_TIES;
  if (fixedDie !== undefined) return unrolledSide(setup.bonus, fixedDie, tieRank);
  return rollersSide(prepared, thrown, setup.bonus, tieRank);
}

function opponentsSide(prepared: Prepared, thrown: Throw): Side | undefined {
  const { task, setup, contest } = prepared;
  switch (contest.kind) {
    case "unopposed":
      return undefined;
    case "actor-rolls":
      return unrolledSide(contest.opponent.total, IN_PLACE_OF_A_ROLL);
    case "opponent-rolls":
      return rollersSide(prepared, thrown, contest.opponent.total, WINS_TIES);
    case "both-roll": {
      const { total } = contest.opponent;
      const tieRank = tieRankOf(task.opposed?.ties, "opponent", total);
      return rolledSide(total, thrown.opponentDie, setup.rules.naturals, tieRank);
    }
  }
}

/** Where a natural roll overrides the numbers, the margin is the narrowest that agrees with it. */
function marginOf(difference: number, success: boolean, hasDc: boolean): number {
  if (success) return Math.max(difference, 0);
  // A contest can be lost on equal totals, but a DC cannot be missed by less than 1.
  return Math.min(difference, hasDc ? -1 : 0);
}

/** The throw as the task's functions see it. */
function rollOf(prepared: Prepared, actor: Side, opponent: Side | undefined, wins: boolean, steps?: Step[]): Roll {
  const { setup, automatic, outOfReach } = prepared;
  const hasDc = prepared.dc !== undefined;
  const lead = opponent ? actor.total - opponent.total : 0;
  const total = automatic ? Math.max(setup.dc, setup.bonus + IN_PLACE_OF_A_ROLL) : actor.total;
  const success = !outOfReach && (automatic !== undefined || (hasDc ? meetsDc(actor, setup.dc) : wins));
  const margin = automatic ? 0 : marginOf(hasDc ? total - setup.dc : lead, success, hasDc);
  return {
    rules: setup.rules,
    character: setup.character,
    skillId: setup.skillId,
    specialty: setup.specialty,
    printed: setup.printed,
    ranks: setup.ranks,
    trained: setup.trained,
    inputs: setup.inputs,
    rows: setup.rows,
    dc: setup.dc,
    ownDc: setup.ownDc,
    bonus: setup.bonus,
    ownBonus: setup.ownBonus,
    natural: actor.natural,
    total,
    margin,
    success,
    wins,
    lead,
    steps,
  };
}

/** Success where something other than a DC or an opponent decides it. */
function successByRule({ task, automatic, outOfReach }: Prepared, actor: Side, roll: Roll): boolean | undefined {
  if (outOfReach) return false;
  const success = automatic ? true : task.succeeds?.(roll);
  return success !== undefined && actor.outright ? actor.outright > 0 : success;
}

/** Applies the task's one outcome function to one throw of the dice. The outcome may add to `steps`. */
export function judge(prepared: Prepared, thrown: Throw, steps?: Step[]): Verdict {
  const { task, dc, blocked, automatic } = prepared;
  const actor = actorsSide(prepared, thrown);
  const opponent = opponentsSide(prepared, thrown);
  if (blocked) {
    const outcome = { id: "blocked", text: blocked.reason };
    return { actor, opponent, isTie: false, outcome, success: false, margin: undefined };
  }
  const edge = opponent && !automatic ? compareSides(actor, opponent) : 1;
  const wins = edge === 0 ? (thrown.winsTie ?? true) : edge > 0;
  const roll = rollOf(prepared, actor, opponent, wins, steps);
  const byRule = successByRule(prepared, actor, roll);
  const hasTarget = dc !== undefined || opponent !== undefined;
  return {
    actor,
    opponent,
    isTie: edge === 0 && thrown.winsTie === undefined,
    outcome: task.outcome(byRule === undefined ? roll : { ...roll, success: byRule }),
    success: byRule ?? (hasTarget ? roll.success : undefined),
    margin: hasTarget ? roll.margin : undefined,
  };
}

/** An outcome with every field of its task: one that it left out has its resting value. */
export function completeOutcome(given: OutcomeSpec, resting: Fields): Outcome {
  const outcome: Record<string, unknown> = { id: given.id, text: given.text };
  for (const name in resting) outcome[name] = given[name] ?? resting[name];
  return outcome as Outcome;
}
