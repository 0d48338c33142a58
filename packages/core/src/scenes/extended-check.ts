import { type Attempt, check } from "../checks/check.ts";
import type { Opponent } from "../checks/opponent.ts";
import { prepare } from "../checks/prepare.ts";
import type { Actor } from "../engine/actor.ts";
import type { Dice } from "../engine/dice.ts";
import type { Values } from "../engine/inputs.ts";
import type { Ruling } from "../engine/lines.ts";
import { requireEntries } from "../engine/require.ts";
import type { Task } from "../engine/task.ts";
import { spanText, type TimeUnit, timeText } from "../engine/time.ts";
import { capped } from "./chances.ts";
import type { Course, Ending, Run } from "./course.ts";
import { overland } from "./overland.ts";
import { type SceneRoll, startPlay } from "./play.ts";
import { type Deadline, readDeadline, readMiles, readWay, requireCountable } from "./read-extended.ts";
import * as read from "./read-scene.ts";
import { repeatedTries, type Way } from "./repeated-tries.ts";
import { workCourse } from "./work.ts";

/** What `extendedCheck` needs to know: who tries, how far they must go and how long they have. */
export interface ExtendedScene {
  readonly actor?: Actor;
  /** The task's inputs, the same for every try. `fullRound` starts on where the task has it. */
  readonly inputs?: Values;
  /** Whoever resists each try, as `check` takes one. */
  readonly opponent?: Opponent;
  /** How far to go. Required for a task that covers ground, such as a climb or a swim, and refused for others. */
  readonly distanceFeet?: number;
  /** How far to follow a trail, 1 when omitted, or to journey, for the whole time allowed when omitted. */
  readonly distanceMiles?: number;
  /** The way leads straight up, so a rolled fall is from the height reached, plus any `fallFeet`. */
  readonly upward?: boolean;
  /** The time allowed. When omitted: 1,000 rounds, a day for a trail or a journey, and 52 weeks for Craft. */
  readonly timeAllowed?: { readonly amount: number; readonly unit: "rounds" | "minutes" | "hours" | "days" | "weeks" };
  /** Short for a `timeAllowed` in rounds. */
  readonly rounds?: number;
}

/** The chances of an extended check, each from 0 to 1. */
interface ExtendedOdds {
  /** The chances of finishing in time, of a mishap in that time, and of neither. */
  readonly finished: number;
  readonly mishap: number;
  readonly unfinished: number;
  /** The same chances in the unit of the time allowed: `finishedBy[3]` is within 3 rounds, or 3 weeks. */
  readonly finishedBy: readonly number[];
  readonly mishapBy: readonly number[];
  /** With no deadline. */
  readonly eventually: { readonly finished: number; readonly mishap: number };
  /** The median time of the runs that finish. Absent where none does, or where it is too far off to count. */
  readonly typicalRounds?: number;
  /** For Craft, the average cost of the materials that are spoiled within the time. */
  readonly wastedGp?: number;
}

/** An extended check rolled to its end. Plain JSON. */
interface ExtendedRoll extends SceneRoll {
  readonly end: "finished" | "mishap" | "unfinished" | "blocked";
  readonly rounds: number;
  /** The distance covered. */
  readonly feet: number;
  /** For Craft, the cost of the materials spoiled. */
  readonly wastedGp?: number;
}

/** A task that takes many checks, such as a long climb, ready to count or to roll. */
export interface ExtendedCheck {
  /** One try, with its breakdown, whether it is automatic, and its takes. */
  readonly attempt: Attempt;
  /** Why the task cannot be tried, or cannot be repeated. */
  readonly blocked: Ruling | undefined;
  /** What can end the scene early: the outcome's field for a task that covers ground, or "lost" across country. */
  readonly mishap: "falls" | "underwater" | "lost" | undefined;
  readonly notes: readonly string[];
  /** @internal What the whole effort assumes, beyond what one try does. */
  readonly assumptions: readonly string[];
  /** @internal A number of rounds in the units that suit this scene. */
  timeText(rounds: number): string;
  /** The chances of each ending, and how long it takes. */
  odds(): ExtendedOdds;
  /** Rolls one try after another, to the end. */
  roll(dice?: Dice): ExtendedRoll;
}

const KEYS = ["actor", "inputs", "opponent", "distanceFeet", "distanceMiles", "upward", "timeAllowed", "rounds"];

const MISHAP_WORDS = { falls: "falls", underwater: "goes under", lost: "loses the way" };

const overlandSpeed = ({ task, inputs, actor }: Attempt): number | undefined =>
  task.long?.kind === "overland" ? task.long.speedFeet(prepare(task, inputs, actor).setup) : undefined;

/** The cost of a failure can be followed only where the task declares what it is. */
function whyNoRepeat(attempt: Attempt): Ruling | undefined {
  const { task, retry } = attempt;
  if (overlandSpeed(attempt) === 0) return { reason: "A speed of 0 covers no ground.", cite: task.cite };
  if (task.long?.kind === "overland" || retry.kind === "free" || (retry.kind === "costly" && task.long))
    return undefined;
  return { reason: `This cannot simply be repeated. Try again? ${retry.text}`, cite: task.cite };
}

function courseOf(
  attempt: Attempt,
  way: Way | undefined,
  distanceMiles: number | undefined,
  deadline: Deadline,
): Course {
  const { long } = attempt.task;
  if (long?.kind === "work") return workCourse(attempt, long);
  if (long?.kind !== "overland") return repeatedTries(attempt, way);
  return overland(attempt, { ...long, speedFeet: overlandSpeed(attempt) ?? 0, distanceMiles }, deadline);
}

/** The chance of one kind of ending, by the end of each unit of the time allowed. */
function chancesBy(endings: readonly Ending[], end: Ending["end"], { amount, unitRounds }: Deadline): number[] {
  const during = new Array<number>(Math.ceil(amount) + 1).fill(0);
  for (const ending of endings.filter((each) => each.end === end)) {
    const unit = Math.ceil(ending.rounds / unitRounds);
    during[unit] = (during[unit] as number) + ending.chance;
  }
  let soFar = 0;
  return during.map((chance) => {
    soFar += chance;
    return capped(soFar);
  });
}

/** A blocked scene has no course, and never ends. */
function oddsOf(course: Course | undefined, deadline: Deadline): ExtendedOdds {
  const { lastRound } = deadline;
  const endings = [...(course?.endings(lastRound) ?? [])].filter(({ rounds }) => rounds <= lastRound);
  const [finishedBy, mishapBy] = [chancesBy(endings, "finished", deadline), chancesBy(endings, "mishap", deadline)];
  const [finished, mishap] = [finishedBy.at(-1) as number, mishapBy.at(-1) as number];
  const typicalRounds = course?.typicalRounds(lastRound);
  return {
    finished,
    mishap,
    unfinished: Math.max(0, 1 - finished - mishap),
    finishedBy,
    mishapBy,
    eventually: course?.eventually() ?? { finished: 0, mishap: 0 },
    ...(typicalRounds && { typicalRounds }),
    ...(course?.wastedGp && { wastedGp: course.wastedGp(endings, lastRound) }),
  };
}

function endingWords({ end, rounds }: Run, { mishap }: Course, deadline: Deadline, unit: TimeUnit): string {
  if (end === "finished") return `finishes in ${timeText(rounds, unit)}`;
  if (end === "unfinished" || !mishap) return `has not finished after ${spanText(deadline)}`;
  // The way is lost at the start of a leg, before its first round is over.
  if (mishap === "lost" && rounds === 1) return `${MISHAP_WORDS[mishap]} at once`;
  return `${MISHAP_WORDS[mishap]} after ${timeText(mishap === "lost" ? rounds - 1 : rounds, unit)}`;
}

/** Tries a task again and again, until it is done, a mishap ends it or the time runs out. */
export function extendedCheck(task: Task, scene: ExtendedScene = {}): ExtendedCheck {
  read.requireTask(task);
  requireEntries("the scene", scene, KEYS);
  const { actor = {} } = scene;
  const deadline = readDeadline(task, scene);
  const way = readWay(task, scene);
  const distanceMiles = readMiles(task, scene);
  const inputs = { ...(way?.fullRoundInput && { [way.fullRoundInput]: true }), ...read.readSceneInputs(scene.inputs) };
  const attempt = read.requireGoal(check(task, inputs, actor, scene.opponent));
  const blocked = attempt.blocked ?? whyNoRepeat(attempt);
  const course = blocked ? undefined : courseOf(attempt, way, distanceMiles, deadline);
  if (course) requireCountable(deadline, course.mostRounds);
  const unit = course?.largestUnit ?? deadline.unit;
  const who = actor.name || "The character";

  function roll(dice?: Dice): ExtendedRoll {
    if (!course) {
      const text = `${who} cannot try. ${blocked?.reason}`;
      return { steps: [{ who, text, dice: [] }], text, end: "blocked", rounds: 0, feet: 0 };
    }
    const play = startPlay(dice);
    const run = course.roll(play, who, deadline.lastRound);
    const { progress, ...figures } = run;
    const text = `${who} ${endingWords(run, course, deadline, unit)}${progress && `, ${progress}`}.`;
    return { steps: play.steps, text, ...figures };
  }

  return {
    attempt,
    blocked,
    mishap: course?.mishap ?? way?.mishap,
    notes: [
      ...(course?.notes ?? []),
      ...(attempt.inputs.roundsUnderwater ? ["The count of rounds underwater stays as given for every try."] : []),
      ...attempt.notes,
    ],
    assumptions: course?.assumptions ?? [],
    timeText: (rounds) => timeText(rounds, unit),
    odds: () => oddsOf(course, deadline),
    roll,
  };
}
