// Tries that are all alike, made until one succeeds, or until they have covered a distance or ended in a mishap.
import { type Attempt, check } from "../checks/check.ts";
import { ABILITY_SKILL } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import type { NumberInput } from "../engine/inputs.ts";
import type { Ground } from "../engine/long-task.ts";
import { sum } from "../engine/sum.ts";
import { count, feetText } from "../engine/wording.ts";
import { type Course, type Ending, MOST_CHECKS, medianRounds, type Run, roundUp } from "./course.ts";

/** The ground that a climb or a swim must cover. */
export interface Way extends Ground {
  readonly distanceFeet: number;
}

interface Chances {
  /** Successes needed. */
  readonly needed: number;
  /** The chances of one try. Whatever is left over only costs time. */
  readonly advance: number;
  readonly mishap: number;
}

/** How long the first try takes, and each later one. */
interface Timing {
  readonly firstRounds: number;
  readonly laterRounds: number;
}

type Tries = Chances & Timing;

const MOST_TRIES_A_ROUND = 10;
/** A typical time is looked for this far, however little time is allowed. */
const LEAST_ROUNDS_SEARCHED = 1000;

/** The round in which a try ends, counting both from 1. */
const roundOf = ({ firstRounds, laterRounds }: Timing, nth: number): number =>
  Math.max(1, roundUp(firstRounds + (nth - 1) * laterRounds));

/** The books give no time for a shove at a door, so the scene assumes one. */
const assumesTime = ({ task, time }: Attempt): boolean => task.skill.id === ABILITY_SKILL && time.rounds === undefined;

function timing(attempt: Attempt, way: Way | undefined): Timing {
  const { task, time, retry } = attempt;
  if (assumesTime(attempt)) return { firstRounds: 1, laterRounds: 1 };
  if (time.rounds === undefined) throw new InputError("task", task.id, "a task that takes a fixed time");
  // A task that offers a longer form for a full round is checked once a round, as is one that takes no action.
  if (way?.fullRoundInput) return { firstRounds: time.rounds, laterRounds: Math.ceil(time.rounds) || 1 };
  const laterRounds = (retry.rounds ?? time.rounds) || 1;
  if (laterRounds * MOST_TRIES_A_ROUND < 1)
    throw new InputError("task", task.id, `a task with at most ${MOST_TRIES_A_ROUND} tries a round`);
  return { firstRounds: time.rounds || laterRounds, laterRounds };
}

function chancesOfOneTry(attempt: Attempt, way: Way | undefined): Chances {
  const { success = 0, outcomes } = attempt.odds();
  if (!way) return { needed: 1, advance: success, mishap: 0 };
  const chanceOf = (field: string): number => sum(outcomes.map(({ outcome, chance }) => (outcome[field] ? chance : 0)));
  const strides = new Set(outcomes.map(({ outcome }) => Number(outcome.feet)).filter(Boolean));
  const [stride = way.distanceFeet, other] = strides;
  if (other) throw new InputError("task", attempt.task.id, "a task whose every success covers the same distance");
  return { needed: roundUp(way.distanceFeet / stride), advance: chanceOf("feet"), mishap: chanceOf(way.mishap) };
}

function* endingsOf(tries: Tries, lastRound: number): Generator<Ending> {
  const { needed, advance, mishap } = tries;
  const stall = Math.max(0, 1 - advance - mishap);
  // The chance of being still at work with each number of successes.
  const working = [1];
  for (let nth = 1; roundOf(tries, nth) <= lastRound; nth++) {
    const rounds = roundOf(tries, nth);
    let [advancing, failing] = [0, 0];
    for (let successes = 0; successes < working.length; successes++) {
      const chance = working[successes] as number;
      failing += chance * mishap;
      working[successes] = chance * stall + advancing;
      advancing = chance * advance;
    }
    yield { end: "mishap", rounds, chance: failing };
    if (working.length < needed) working.push(advancing);
    else yield { end: "finished", rounds, chance: advancing };
  }
}

function atHeight(attempt: Attempt, way: Way | undefined, feet: number): Attempt {
  if (!way?.isUpward || !way.heightInput) return attempt;
  const { task, inputs, actor } = attempt;
  const { max } = task.inputs[way.heightInput] as NumberInput;
  const height = Math.min(Number(inputs[way.heightInput] ?? 0) + feet, max);
  return check(task, { ...inputs, [way.heightInput]: height }, actor);
}

function paceNote({ needed, advance, laterRounds }: Tries, { automatic }: Attempt): string {
  if (advance === 0) return "No roll makes any progress.";
  const each = automatic ? `No check is needed. ${automatic.reason} Each step` : "Each try";
  return `${each} takes ${count(laterRounds, "round")}, and finishing takes ${count(needed, "success", "successes")}.`;
}

export function repeatedTries(attempt: Attempt, way?: Way): Course {
  const tries: Tries = { ...chancesOfOneTry(attempt, way), ...timing(attempt, way) };
  const { needed, advance, mishap } = tries;
  return {
    mishap: way?.mishap,
    notes: [
      paceNote(tries, attempt),
      ...(assumesTime(attempt) ? ["The rules set no time for a try, so this assumes one each round."] : []),
    ],
    mostRounds: MOST_CHECKS * tries.laterRounds,
    endings: (lastRound) => endingsOf(tries, lastRound),
    eventually() {
      // With no deadline, only the tries that settle something matter.
      const finished = advance && (advance / (advance + mishap)) ** needed;
      return { finished, mishap: mishap && 1 - finished };
    },
    typicalRounds(lastRound) {
      if (advance === 0) return undefined;
      // In a run that finishes, every try that settled anything was a success.
      const finishing = { ...tries, advance: advance + mishap, mishap: 0 };
      return medianRounds(endingsOf(finishing, Math.max(lastRound, LEAST_ROUNDS_SEARCHED)));
    },
    roll(play, who, lastRound) {
      let [feet, successes] = [0, 0];
      const run = (end: Run["end"], rounds: number): Run => {
        const progress = way && end !== "finished" ? `${feetText(feet)} along the way` : "";
        return { end, rounds, feet, progress };
      };
      for (let nth = 1; roundOf(tries, nth) <= lastRound; nth++) {
        const round = roundOf(tries, nth);
        const step = play.settle(atHeight(attempt, way, feet), who, { label: `Round ${round}` });
        play.add(step);
        if (way && step.outcome[way.mishap]) return run("mishap", round);
        if (!(way ? step.outcome.feet : step.success)) continue;
        if (way) feet = Math.min(way.distanceFeet, feet + Number(step.outcome.feet));
        if (++successes === needed) return run("finished", round);
      }
      return run("unfinished", lastRound);
    },
  };
}
