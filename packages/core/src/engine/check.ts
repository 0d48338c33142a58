import type { Actor } from "./actor.ts";
import { STILL_DIE } from "./contest.ts";
import { type Dice, FACES, randomDice, rollDie } from "./dice.ts";
import { InputError } from "./input-error.ts";
import type { Inputs, Values } from "./inputs.ts";
import { judge, type Result } from "./judge.ts";
import { addUp, type Breakdown, type Ruling } from "./lines.ts";
import { countOdds, type Odds } from "./odds.ts";
import { prepare } from "./prepare.ts";
import { requireEntries, requireNumber } from "./require.ts";
import { timeToTake20, whyNoTake } from "./takes.ts";
import { type Fields, settle, type Task } from "./task.ts";
import type { Retry, Time } from "./time.ts";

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
  readonly blocked: Ruling | undefined;
  /** Set where no check is needed. */
  readonly automatic: Ruling | undefined;
  /** Who throws the die, and so whose `bonus` and `dc` these are. */
  readonly roller: "actor" | "opponent";
  readonly bonus: Breakdown;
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
  resolve(dice: { readonly die: number; readonly opponentDie?: number | undefined }): Result<F>;
  roll(dice?: Dice): Result<F>;
  take(number: 10 | 20, dice?: { readonly opponentDie?: number | undefined }): Taken<F> | { readonly blocked: Ruling };
  /** Exact: every face is counted. */
  odds(): Odds<F>;
}

const MOST_REROLLS = 100;

const requireDie = (field: string, value: unknown): number => requireNumber(field, value, { min: 1, max: FACES });

/** Works out a task for an actor: the DC, the bonus and what forbids it, ready to roll, take or count. */
export function check<I extends Inputs, F extends Fields>(
  task: Task<I, F>,
  inputs: Partial<Values<NoInfer<I>>> = {},
  actor: Actor = {},
): Attempt<F> {
  if (typeof task?.outcome !== "function")
    throw new InputError("task", task, 'a task, such as srd30.task("jump.leap")');
  const prepared = prepare(task, inputs, actor);
  const { setup, bonus, dc, opponent, stillCite, swapped } = prepared;
  // An attempt takes the roller's view, in which a side that does not roll is a DC.
  const [rolling, facing] = swapped && opponent ? [opponent, bonus] : [bonus, opponent];
  const stillDc =
    facing && stillCite
      ? addUp([{ label: "In place of a roll", value: STILL_DIE, cite: stillCite }, ...facing.lines])
      : undefined;
  const twoDice = facing !== undefined && !stillDc;
  const time = settle(task.time, setup);
  const retry = settle(task.retry, setup);

  // Results are frozen, so one can be handed out for every throw of the same faces.
  const results: Result[] = [];
  function resultOf(die: number, opponentDie: number): Result {
    const index = opponentDie * FACES + die;
    const known = results[index];
    if (known) return known;
    const result = judge(prepared, { die, opponentDie });
    for (const part of [result, result.outcome, result.steps, ...result.steps]) Object.freeze(part);
    results[index] = result;
    return result;
  }

  const attempt: Attempt = {
    task,
    inputs: setup.inputs,
    actor,
    blocked: prepared.blocked,
    automatic: prepared.automatic,
    roller: swapped ? "opponent" : "actor",
    bonus: rolling,
    dc: swapped ? stillDc : (dc ?? stillDc),
    otherDc: swapped ? dc : dc && stillDc,
    opponent: twoDice ? opponent : undefined,
    time,
    retry,
    secret: settle(task.secret, setup),
    notes: prepared.notes,
    resolve(dice) {
      requireEntries("the dice", dice, ["die", "opponentDie"]);
      return resultOf(requireDie("die", dice.die), twoDice ? requireDie("opponentDie", dice.opponentDie) : 0);
    },
    roll(dice = randomDice) {
      const die = rollDie(dice, FACES);
      const opponentDie = twoDice ? rollDie(dice, FACES) : 0;
      const result = resultOf(die, opponentDie);
      if (!twoDice || result.outcome.id !== "tie") return result;
      const rerolls: [number, number][] = [];
      while (rerolls.length < MOST_REROLLS) {
        const pair: [number, number] = [rollDie(dice, FACES), rollDie(dice, FACES)];
        rerolls.push(pair);
        if (pair[0] !== pair[1])
          return { ...judge(prepared, { die, opponentDie, winsTie: pair[0] > pair[1] }), rerolls };
      }
      throw new InputError("dice", dice, "dice that can break a tie");
    },
    take(number, dice = {}) {
      if (number !== 10 && number !== 20) throw new InputError("take", number, "10 or 20");
      requireEntries("the dice", dice, ["opponentDie"]);
      const refusal = whyNoTake(prepared, number, retry);
      if (refusal) return { blocked: refusal };
      const how = { taken: number, time: number === 20 ? timeToTake20(time, retry) : time };
      if (twoDice && dice.opponentDie === undefined) return { die: number, total: number + rolling.total, ...how };
      const opponentDie = twoDice ? requireDie("opponentDie", dice.opponentDie) : 0;
      return { ...judge(prepared, { die: number, opponentDie, taken: true }), ...how };
    },
    odds: () => countOdds(prepared, twoDice),
  };
  return attempt as Attempt<F>;
}
