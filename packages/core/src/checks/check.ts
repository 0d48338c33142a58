import type { Actor } from "../engine/actor.ts";
import { type Dice, FACES, randomDice, rollDie } from "../engine/dice.ts";
import { InputError } from "../engine/input-error.ts";
import type { Inputs, Values } from "../engine/inputs.ts";
import { addUp, type Breakdown, type Ruling } from "../engine/lines.ts";
import { requireEntries, requireNumber } from "../engine/require.ts";
import { settle } from "../engine/rule.ts";
import type { Fields, Task } from "../engine/task.ts";
import type { Retry, Time } from "../engine/time.ts";
import { IN_PLACE_OF_A_ROLL } from "./contest.ts";
import { countOdds, type Odds } from "./odds.ts";
import type { Opponent } from "./opponent.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { type Result, resultOf } from "./result.ts";
import { type Role, tieRankOf } from "./side.ts";
import { timeToTake20, whyNoTake } from "./takes.ts";

/** A take on an opposed task has no outcome until the opponent's die is known: only the total to beat. */
export type Taken<F extends Fields = Fields> = (
  | Result<F>
  | (Pick<Result, "die" | "total"> & { readonly outcome?: undefined; readonly success?: undefined })
) & { readonly taken: 10 | 20; readonly time: Time; readonly blocked?: undefined };

/** A check that is ready to roll. */
export interface Attempt<F extends Fields = Fields> {
  readonly task: Task;
  /** Every input, with the defaults filled in. */
  readonly inputs: Values;
  readonly actor: Actor;
  /** Set where a rule forbids the check. */
  readonly blocked: Ruling | undefined;
  /** @internal Only for a `concealed` task: the limit that makes every result a failure. It gives the DC away. */
  readonly outOfReach: Ruling | undefined;
  /** Set where the opponent cannot make their check, and so loses. Unless a DC is left to meet, it is `automatic` too. */
  readonly opponentBlocked: Ruling | undefined;
  /** Set where no check is needed. */
  readonly automatic: Ruling | undefined;
  /** Who throws the die, and so whose `bonus` and `dc` these are. */
  readonly roller: "actor" | "opponent";
  /** What the roller adds to the die. */
  readonly bonus: Breakdown;
  /** The total to reach. Undefined where the task has no DC. */
  readonly dc: Breakdown | undefined;
  /** Where a task has both a DC and an opponent who does not roll: whichever of the two is not `dc`. */
  readonly otherDc: Breakdown | undefined;
  /** Set only where the opponent throws a second die. */
  readonly opponent: Breakdown | undefined;
  readonly time: Time;
  readonly retry: Retry;
  /** The DM rolls out of the player's sight. */
  readonly secret: boolean;
  /** Readings that affect this check, and whatever was assumed about the actor. */
  readonly notes: readonly string[];
  /** @internal Each guess that could turn the answer, in a few words that follow "Assumes". */
  readonly assumptions: readonly string[];
  /** @internal Who wins on equal totals. Undefined where both roll again, or nobody resists. */
  readonly tieGoesTo: Role | undefined;
  /** The result of a die thrown at the table. Where the opponent throws one too, give both. */
  resolve(dice: { readonly die: number; readonly opponentDie?: number | undefined }): Result<F>;
  /** Throws every die that the check needs. Give `seededDice` for rolls that can be repeated. */
  roll(dice?: Dice): Result<F>;
  /** Takes 10 or 20 in place of a roll, or gives the rule that forbids it. */
  take(number: 10 | 20, dice?: { readonly opponentDie?: number | undefined }): Taken<F> | { readonly blocked: Ruling };
  /** Exact: every face is counted. */
  odds(): Odds<F>;
  /** @internal The same check, against the same opponent, with some inputs changed. */
  withInputs(changes: Values): Attempt<F>;
}

const MOST_REROLLS = 100;

const requireDie = (field: string, value: unknown): number => requireNumber(field, value, { min: 1, max: FACES });

/** A side that does not roll is a DC to the side that does. */
const asDc = ({ lines }: Breakdown, cite: string): Breakdown =>
  addUp([{ label: "In place of a roll", value: IN_PLACE_OF_A_ROLL, cite }, ...lines]);

/** The figures as whoever throws the die sees them. */
function rollersView({
  contest,
  bonus,
  dc,
}: Prepared): Pick<Attempt, "roller" | "bonus" | "dc" | "otherDc" | "opponent"> {
  switch (contest.kind) {
    case "unopposed":
      return { roller: "actor", bonus, dc, otherDc: undefined, opponent: undefined };
    case "both-roll":
      return { roller: "actor", bonus, dc, otherDc: undefined, opponent: contest.opponent };
    case "actor-rolls": {
      const opposingDc = asDc(contest.opponent, contest.cite);
      return { roller: "actor", bonus, dc: dc ?? opposingDc, otherDc: dc && opposingDc, opponent: undefined };
    }
    case "opponent-rolls":
      return {
        roller: "opponent",
        bonus: contest.opponent,
        dc: asDc(bonus, contest.cite),
        otherDc: dc,
        opponent: undefined,
      };
  }
}

function tieWinner({ task, bonus, contest }: Prepared): Role | undefined {
  if (contest.kind === "unopposed") return undefined;
  // A side that does not roll is a DC, which the other need only meet.
  if (contest.kind === "actor-rolls") return "actor";
  if (contest.kind === "opponent-rolls") return "opponent";
  const ties = task.opposed?.ties;
  const edge = tieRankOf(ties, "actor", bonus.total) - tieRankOf(ties, "opponent", contest.opponent.total);
  if (edge === 0) return undefined;
  return edge > 0 ? "actor" : "opponent";
}

/** Throws the dice, and throws both again for as long as they tie. */
function rollOut(prepared: Prepared, dice: Dice): Result {
  const bothRoll = prepared.contest.kind === "both-roll";
  const die = rollDie(dice, FACES);
  const opponentDie = bothRoll ? rollDie(dice, FACES) : 0;
  const result = resultOf(prepared, { die, opponentDie });
  if (!bothRoll || result.outcome.id !== "tie") return result;
  const rerolls: [number, number][] = [];
  while (rerolls.length < MOST_REROLLS) {
    const [own, opposing] = [rollDie(dice, FACES), rollDie(dice, FACES)];
    rerolls.push([own, opposing]);
    if (own !== opposing) return { ...resultOf(prepared, { die, opponentDie, winsTie: own > opposing }), rerolls };
  }
  throw new InputError("dice", dice, "dice that can break a tie");
}

export function requireTask(task: Task): Task {
  if (typeof task?.outcome === "function") return task;
  throw new InputError("task", task, 'a task, such as srd30.task("jump.leap")');
}

/** Works out a task for an actor: the DC, the bonus and what forbids it, ready to roll, take or count. */
export function check<I extends Inputs, F extends Fields>(
  task: Task<I, F>,
  inputs: Partial<Values<NoInfer<I>>> = {},
  actor: Actor = {},
  opponent?: Opponent,
): Attempt<F> {
  const prepared = prepare(requireTask(task), inputs, actor, opponent);
  const { setup } = prepared;
  const view = rollersView(prepared);
  const bothRoll = prepared.contest.kind === "both-roll";
  const time = settle(task.time, setup);
  const retry = settle(task.retry, setup);

  const attempt: Attempt = {
    task,
    inputs: setup.inputs,
    actor,
    blocked: prepared.blocked,
    outOfReach: prepared.outOfReach,
    opponentBlocked: prepared.opponentBlocked,
    automatic: prepared.automatic,
    ...view,
    time,
    retry,
    secret: settle(task.secret, setup),
    notes: prepared.notes,
    assumptions: prepared.assumptions,
    tieGoesTo: tieWinner(prepared),
    resolve(dice) {
      requireEntries("the dice", dice, ["die", "opponentDie"]);
      const die = requireDie("die", dice.die);
      const opponentDie = bothRoll ? requireDie("opponentDie", dice.opponentDie) : 0;
      return resultOf(prepared, { die, opponentDie });
    },
    roll: (dice = randomDice) => rollOut(prepared, dice),
    take(number, dice = {}) {
      if (number !== 10 && number !== 20) throw new InputError("take", number, "10 or 20");
      requireEntries("the dice", dice, ["opponentDie"]);
      const refusal = whyNoTake(prepared, number);
      if (refusal) return { blocked: refusal };
      const how = { taken: number, time: number === 20 ? timeToTake20(time, retry) : time };
      if (bothRoll && dice.opponentDie === undefined) return { die: number, total: number + view.bonus.total, ...how };
      const opponentDie = bothRoll ? requireDie("opponentDie", dice.opponentDie) : 0;
      return { ...resultOf(prepared, { die: number, opponentDie, taken: true }), ...how };
    },
    odds: () => countOdds(prepared),
    withInputs: (changes) => check(task as Task, { ...inputs, ...changes }, actor, opponent),
  };
  return attempt as Attempt<F>;
}
