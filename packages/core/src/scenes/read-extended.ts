// How long and how far an extended check goes, from what its caller gave.
import { InputError } from "../engine/input-error.ts";
import { requireEntries, requireNumber, requireType } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import { ROUNDS_IN, spanText, TIME_UNITS, type TimeSpan } from "../engine/time.ts";
import { unknownName } from "../engine/unknown-name.ts";
import type { ExtendedScene } from "./extended-check.ts";
import { EXTENDED_LIMITS, MOST_OF_A_UNIT } from "./limits.ts";
import { TRAVEL_ROUNDS_IN } from "./overland.ts";
import type { Way } from "./repeated-tries.ts";

export interface Deadline extends TimeSpan {
  /** The rounds of effort in one of its units. A day of travel holds fewer than a day. */
  readonly unitRounds: number;
  readonly lastRound: number;
}

const WHEN_OMITTED = {
  ground: { amount: MOST_OF_A_UNIT, unit: "rounds" },
  overland: { amount: 1, unit: "days" },
  work: { amount: 52, unit: "weeks" },
} as const;

function readSpan({ long }: Task, { rounds, timeAllowed }: ExtendedScene): TimeSpan {
  if (rounds !== undefined && timeAllowed !== undefined)
    throw new InputError("rounds", rounds, "no value: timeAllowed gives the time");
  if (rounds !== undefined) return { amount: requireNumber("rounds", rounds, EXTENDED_LIMITS.rounds), unit: "rounds" };
  if (timeAllowed === undefined) return WHEN_OMITTED[long?.kind ?? "ground"];
  requireEntries("timeAllowed", timeAllowed, ["amount", "unit"]);
  const { amount, unit } = timeAllowed;
  if (!TIME_UNITS.includes(unit)) throw unknownName("timeAllowed.unit", unit, TIME_UNITS);
  if (typeof amount !== "number") throw new InputError("timeAllowed.amount", amount, "a number");
  return { amount, unit };
}

export function readDeadline(task: Task, scene: ExtendedScene): Deadline {
  const span = readSpan(task, scene);
  const unitRounds = (task.long?.kind === "overland" ? TRAVEL_ROUNDS_IN : ROUNDS_IN)[span.unit];
  const lastRound = Math.floor(span.amount * unitRounds + 1e-9);
  if (!(lastRound >= 1 && span.amount <= MOST_OF_A_UNIT))
    throw new InputError("timeAllowed", spanText(span), `from 1 round to ${MOST_OF_A_UNIT} of any one unit`);
  return { ...span, unitRounds, lastRound };
}

export function requireCountable(deadline: Deadline, mostRounds: number): void {
  if (deadline.lastRound <= mostRounds) return;
  const { unit, unitRounds } = deadline;
  const most: TimeSpan =
    mostRounds < unitRounds
      ? { amount: Math.floor(mostRounds / ROUNDS_IN.hours), unit: "hours" }
      : { amount: Math.floor(mostRounds / unitRounds), unit };
  throw new InputError("timeAllowed", spanText(deadline), `at most ${spanText(most)} for this task`);
}

export function readWay({ id, long, inputs }: Task, { distanceFeet, upward = false }: ExtendedScene): Way | undefined {
  const ground = long?.kind === "ground" ? long : undefined;
  // House rules can take an input away.
  const ifKept = (name = ""): string => (name in inputs ? name : "");
  const heightInput = ifKept(ground?.heightInput);
  if (requireType("upward", upward, true) && !heightInput)
    throw new InputError("upward", upward, `false: ${id} has no height to fall from`);
  if (ground) {
    const feet = requireNumber("distanceFeet", distanceFeet, EXTENDED_LIMITS.distanceFeet);
    return {
      ...ground,
      heightInput,
      fullRoundInput: ifKept(ground.fullRoundInput),
      isUpward: upward,
      distanceFeet: feet,
    };
  }
  if (distanceFeet === undefined) return undefined;
  const why = long?.kind === "overland" ? "takes its distance in miles" : "is not repeated over a distance";
  throw new InputError("distanceFeet", distanceFeet, `no value: ${id} ${why}`);
}

export function readMiles({ id, long }: Task, { distanceMiles }: ExtendedScene): number | undefined {
  if (long?.kind !== "overland") {
    if (distanceMiles === undefined) return undefined;
    throw new InputError("distanceMiles", distanceMiles, `no value: ${id} is not repeated over miles`);
  }
  if (distanceMiles === undefined) return long.checkEvery === "mile" ? 1 : undefined;
  return requireNumber("distanceMiles", distanceMiles, EXTENDED_LIMITS.distanceMiles);
}
