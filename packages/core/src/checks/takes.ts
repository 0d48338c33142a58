import type { Ruling } from "../engine/lines.ts";
import { settle } from "../engine/rule.ts";
import { GENERAL_RULES } from "../engine/rules.ts";
import type { Task } from "../engine/task.ts";
import { duration, type Retry, type Time } from "../engine/time.ts";
import { firstRuling } from "./blocked.ts";
import type { Prepared } from "./prepare.ts";

const TRIES = 20;

function whyNoTakeIn(task: Task, { setup, contest, fixedDie }: Prepared, number: 10 | 20): Ruling | undefined {
  const retry = settle(task.retry, setup);
  const refuse = (reason: string, cite = GENERAL_RULES): Ruling => ({ reason, cite });
  const actorRolls = contest.kind !== "opponent-rolls";
  const ban = actorRolls && firstRuling(task.noTake10, setup);
  if (ban) return ban;
  if (actorRolls && fixedDie !== undefined) return refuse(`The die already counts as ${fixedDie}.`, task.cite);
  const keepsCalm =
    number === 10 &&
    actorRolls &&
    (setup.character.hasFeat(`skill-mastery:${setup.skillId}`) || firstRuling(task.alwaysTake10, setup));
  // Listen and Spot have an input of their own for distraction, because there it also carries a penalty.
  if ((setup.inputs.threatened || (actorRolls && setup.inputs.distracted)) && !keepsCalm)
    return refuse(`No one can take ${number} while threatened or distracted.`);
  if (number === 10 || (actorRolls && retry.kind === "free")) return undefined;
  return refuse(
    retry.kind === "costly"
      ? "Taking 20 means failing many times first, and here failure has a cost."
      : "Taking 20 means trying many times, and here there is only one try.",
  );
}

/** Why the roller may not take 10 or 20, if a rule forbids it. Of merged skills, each must. */
export function whyNoTake(prepared: Prepared, number: 10 | 20): Ruling | undefined {
  const refusals = prepared.ways.map((task) => whyNoTakeIn(task, prepared, number));
  return prepared.blocked ?? (refusals.every(Boolean) ? refusals[0] : undefined);
}

export function timeToTake20(time: Time, retry: Retry): Time {
  const each = retry.rounds ?? time.rounds;
  // Something that takes no action is still tried only once a round.
  return each === undefined ? { text: "Twenty times as long as one try" } : duration((each || 1) * TRIES);
}
