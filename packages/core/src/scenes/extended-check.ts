import { type Attempt, check } from "../checks/check.ts";
import { ABILITY_SKILL } from "../engine/ability-checks.ts";
import type { Actor } from "../engine/actor.ts";
import type { Dice } from "../engine/dice.ts";
import { InputError } from "../engine/input-error.ts";
import type { NumberInput, Values } from "../engine/inputs.ts";
import type { Ruling } from "../engine/lines.ts";
import { requireEntries, requireNumber, requireType } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import { count, feetText } from "../engine/wording.ts";
import { sum } from "./chances.ts";
import { type SceneRoll, startPlay } from "./play.ts";
import * as read from "./read-scene.ts";
import { chancesByRound, chancesInTheEnd, medianRounds, roundOf, type Tries } from "./repeated-tries.ts";

export interface ExtendedScene {
  readonly actor?: Actor;
  /** The task's inputs, the same for every try. `fullRound` starts on where the task has it. */
  readonly inputs?: Values;
  /** How far to go. Required for a task that covers ground, such as a climb or a swim, and refused for others. */
  readonly distanceFeet?: number;
  /** The way leads straight up, so a rolled fall is from the height reached, plus any `fallFeet`. */
  readonly upward?: boolean;
  /** The time allowed. 1,000 when omitted. */
  readonly rounds?: number;
}

interface ExtendedOdds {
  /** The chances of finishing in time, of falling or sinking in that time, and of neither. */
  readonly finished: number;
  readonly mishap: number;
  readonly unfinished: number;
  /** The same chances by the end of each round: `finishedBy[3]` is within 3 rounds. */
  readonly finishedBy: readonly number[];
  readonly mishapBy: readonly number[];
  /** With no deadline. */
  readonly eventually: { readonly finished: number; readonly mishap: number };
  /** The median time of the runs that finish. Absent where none does, or where it is over 1,000 rounds. */
  readonly typicalRounds?: number;
}

interface ExtendedRoll extends SceneRoll {
  readonly end: "finished" | "mishap" | "unfinished" | "blocked";
  readonly rounds: number;
  /** The distance covered. */
  readonly feet: number;
}

export interface ExtendedCheck {
  /** One try, with its breakdown, whether it is automatic, and its takes. */
  readonly attempt: Attempt;
  /** Why the task cannot be tried, or cannot be repeated. */
  readonly blocked: Ruling | undefined;
  /** The outcome's field that ends the scene early, for a task that covers ground. */
  readonly mishap: "falls" | "underwater" | undefined;
  readonly notes: readonly string[];
  odds(): ExtendedOdds;
  roll(dice?: Dice): ExtendedRoll;
}

const MOST_ROUNDS = 1000;
const MOST_TRIES_A_ROUND = 10;
const DISTANCE = { min: 1, max: 10_000, fractions: true };
const MISHAPS = ["falls", "underwater"] as const;

/** The books give no time for a shove at a door, so the scene assumes one. */
const assumesTime = ({ task, time }: Attempt): boolean => task.skill.id === ABILITY_SKILL && time.rounds === undefined;

function timing(attempt: Attempt): Pick<Tries, "firstRounds" | "laterRounds"> {
  const { task, time, retry } = attempt;
  if (assumesTime(attempt)) return { firstRounds: 1, laterRounds: 1 };
  if (time.rounds === undefined) throw new InputError("task", task.id, "a task that takes a fixed time");
  // A task that offers a longer form for a full round is checked once a round, as is one that takes no action.
  if ("fullRound" in task.inputs) return { firstRounds: time.rounds, laterRounds: Math.ceil(time.rounds) || 1 };
  const laterRounds = (retry.rounds ?? time.rounds) || 1;
  if (laterRounds * MOST_TRIES_A_ROUND < 1)
    throw new InputError("task", task.id, `a task with at most ${MOST_TRIES_A_ROUND} tries a round`);
  return { firstRounds: time.rounds || laterRounds, laterRounds };
}

/** The cost of a failure can be followed only where it is a mishap on the way somewhere. */
function whyNoRepeat({ task, retry }: Attempt, hasMishap: boolean): Ruling | undefined {
  if (retry.kind === "free" || (retry.kind === "costly" && hasMishap)) return undefined;
  return { reason: `This cannot simply be repeated. Try again? ${retry.text}`, cite: task.cite };
}

function readDistance(task: Task, { distanceFeet, upward = false }: ExtendedScene, travels: boolean): number {
  if (requireType("upward", upward, true) && !(travels && task.inputs.fallFeet))
    throw new InputError("upward", upward, `false: ${task.id} has no height to fall from`);
  if (travels) return requireNumber("distanceFeet", distanceFeet, DISTANCE);
  if (distanceFeet === undefined) return 0;
  throw new InputError("distanceFeet", distanceFeet, `no value: ${task.id} is not repeated over a distance`);
}

function chancesOfOneTry(attempt: Attempt, mishap: ExtendedCheck["mishap"], distanceFeet: number) {
  const { success = 0, outcomes } = attempt.odds();
  const chanceOf = (field = ""): number => sum(outcomes.map(({ outcome, chance }) => (outcome[field] ? chance : 0)));
  if (!distanceFeet) return { needed: 1, advance: success, mishap: 0 };
  const [stride = distanceFeet, other] = new Set(outcomes.map(({ outcome }) => Number(outcome.feet)).filter(Boolean));
  if (other) throw new InputError("task", attempt.task.id, "a task whose every success covers the same distance");
  return { needed: Math.ceil(distanceFeet / stride - 1e-9), advance: chanceOf("feet"), mishap: chanceOf(mishap) };
}

function atHeight({ task, inputs, actor }: Attempt, feet: number): Attempt {
  const fallFeet = Math.min(Number(inputs.fallFeet ?? 0) + feet, (task.inputs.fallFeet as NumberInput).max);
  return check(task, { ...inputs, fallFeet }, actor);
}

function paceNote({ needed, advance, laterRounds }: Tries, { automatic }: Attempt): string {
  if (advance === 0) return "No roll makes any progress.";
  const each = automatic ? `No check is needed. ${automatic.reason} Each step` : "Each try";
  return `${each} takes ${count(laterRounds, "round")}, and finishing takes ${count(needed, "success", "successes")}.`;
}

/** Tries a task again and again: until it succeeds once, or until it has covered a distance or ended in a mishap. */
export function extendedCheck(task: Task, scene: ExtendedScene = {}): ExtendedCheck {
  read.requireTask(task);
  requireEntries("the scene", scene, ["actor", "inputs", "distanceFeet", "upward", "rounds"]);
  const { actor = {}, rounds = MOST_ROUNDS, upward } = scene;
  requireNumber("rounds", rounds, { min: 1, max: MOST_ROUNDS });
  const mishap = "feet" in task.fields ? MISHAPS.find((field) => field in task.fields) : undefined;
  const distanceFeet = readDistance(task, scene, mishap !== undefined);
  const inputs = { ...(task.inputs.fullRound && { fullRound: true }), ...read.readSceneInputs(scene.inputs) };
  const attempt = read.requireGoal(check(task, inputs, actor));
  const blocked = attempt.blocked ?? whyNoRepeat(attempt, mishap !== undefined);
  const tries: Tries = blocked
    ? { needed: 1, advance: 0, mishap: 0, firstRounds: 1, laterRounds: 1 }
    : { ...chancesOfOneTry(attempt, mishap, distanceFeet), ...timing(attempt) };
  const who = actor.name || "The character";

  function roll(dice?: Dice): ExtendedRoll {
    if (blocked) {
      const text = `${who} cannot try. ${blocked.reason}`;
      return { steps: [{ who, text, dice: [] }], text, end: "blocked", rounds: 0, feet: 0 };
    }
    const play = startPlay(dice);
    let [feet, successes] = [0, 0];
    const ending = (end: ExtendedRoll["end"], round: number, what: string): ExtendedRoll => {
      const progress = distanceFeet && end !== "finished" ? `, ${feetText(feet)} along the way` : "";
      return {
        steps: play.steps,
        text: `${who} ${what} ${count(round, "round")}${progress}.`,
        end,
        rounds: round,
        feet,
      };
    };
    for (let nth = 1; roundOf(tries, nth) <= rounds; nth++) {
      const round = roundOf(tries, nth);
      const step = play.settle(upward ? atHeight(attempt, feet) : attempt, who, { label: `Round ${round}` });
      play.add(step);
      if (mishap && step.outcome[mishap])
        return ending("mishap", round, mishap === "falls" ? "falls after" : "goes under after");
      if (!(distanceFeet ? step.outcome.feet : step.success)) continue;
      if (distanceFeet) feet = Math.min(distanceFeet, feet + Number(step.outcome.feet));
      if (++successes === tries.needed) return ending("finished", round, "finishes in");
    }
    return ending("unfinished", rounds, "has not finished after");
  }

  return {
    attempt,
    blocked,
    mishap,
    notes: [
      ...(blocked ? [] : [paceNote(tries, attempt)]),
      ...(attempt.inputs.roundsUnderwater ? ["The count of rounds underwater stays as given for every try."] : []),
      ...(assumesTime(attempt) ? ["The rules set no time for a try, so this assumes one each round."] : []),
      ...attempt.notes,
    ],
    odds() {
      const { finishedBy, mishapBy } = chancesByRound(tries, rounds);
      const [finished, failed] = [finishedBy[rounds] as number, mishapBy[rounds] as number];
      const typicalRounds = medianRounds(tries, MOST_ROUNDS);
      return {
        finished,
        mishap: failed,
        unfinished: Math.max(0, 1 - finished - failed),
        finishedBy,
        mishapBy,
        eventually: chancesInTheEnd(tries),
        ...(typicalRounds && { typicalRounds }),
      };
    },
    roll,
  };
}
