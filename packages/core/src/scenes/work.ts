// Work such as Craft, where each check adds to the progress of those before it.
import { type Attempt, check } from "../checks/check.ts";
import { InputError } from "../engine/input-error.ts";
import { progressAfter, type Stint, type Work } from "../engine/long-task.ts";
import { toName } from "../engine/names.ts";
import { sum } from "../engine/sum.ts";
import { numeral } from "../engine/wording.ts";
import { type Course, type Ending, medianRounds, type Run, roundUp } from "./course.ts";

/** Ten years of weekly checks. Each must follow every sum that the checks before it can make. */
const MOST_STINTS = 520;

type Chanced = Stint & { readonly chance: number };

const greatestDivisor = (a: number, b: number): number => (b === 0 ? a : greatestDivisor(b, a % b));

/** The same attempt, after more progress. */
const after = ({ task, inputs, actor }: Attempt, work: Work, gained: number): Attempt =>
  check(task, { ...inputs, [work.progressInput]: progressAfter(work, inputs, gained) }, actor);

const stintsOf = (attempt: Attempt, work: Work): Chanced[] =>
  attempt.odds().outcomes.map(({ outcome, chance }) => ({ ...work.stintOf(outcome), chance }));

/** One outcome of a check, with its progress as a whole number of steps. */
interface Move extends Pick<Chanced, "chance" | "finishRounds"> {
  readonly steps: number;
}

/** Progress in steps, where a step is the most that divides every gain. */
interface Board {
  readonly stepsNeeded: number;
  readonly longestMove: number;
  movesFrom(stepsMade: number): readonly Move[];
}

function boardOf(attempt: Attempt, work: Work): Board {
  const first = stintsOf(attempt, work);
  const step = first.map(({ gained }) => Math.round(gained * 100)).reduce(greatestDivisor) / 100 || 1;
  const inSteps = (stints: readonly Chanced[]): Move[] =>
    stints.map(({ gained, chance, finishRounds }) => ({ steps: Math.round(gained / step), chance, finishRounds }));
  const early = inSteps(first);
  const stepsNeeded = roundUp(Math.min(...first.map(({ gained, left }) => gained + left)) / step);
  const longestMove = Math.max(...early.map(({ steps }) => steps));
  const late = new Map<number, readonly Move[]>();
  function movesFrom(stepsMade: number): readonly Move[] {
    // Until the end is within one check's reach, every check is like the first.
    if (stepsMade + longestMove < stepsNeeded) return early;
    const moves = late.get(stepsMade) ?? inSteps(stintsOf(after(attempt, work, stepsMade * step), work));
    late.set(stepsMade, moves);
    return moves;
  }
  return { stepsNeeded, longestMove, movesFrom };
}

function* endingsOf(attempt: Attempt, work: Work, periodRounds: number, lastRound: number): Generator<Ending> {
  const { stepsNeeded, longestMove, movesFrom } = boardOf(attempt, work);
  // The chance of being still at work with each number of steps made.
  let working = Float64Array.of(1);
  for (let start = 0; start < lastRound && working.length > 0; start += periodRounds) {
    const next = new Float64Array(working.length + longestMove);
    const endings: Ending[] = [];
    // A run that has made less than this cannot finish in time, and is followed no further.
    const leastMade = stepsNeeded - longestMove * roundUp((lastRound - start) / periodRounds);
    for (let made = Math.max(0, leastMade); made < working.length; made++) {
      const before = working[made] as number;
      if (before === 0) continue;
      for (const { steps, chance, finishRounds } of movesFrom(made)) {
        if (finishRounds === undefined) next[made + steps] = (next[made + steps] as number) + before * chance;
        else endings.push({ end: "finished", rounds: start + roundUp(finishRounds), chance: before * chance });
      }
    }
    yield* endings.sort((a, b) => a.rounds - b.rounds);
    working = next.subarray(0, next.findLastIndex(Boolean) + 1);
  }
}

export function workCourse(attempt: Attempt, work: Work): Course {
  const periodRounds = attempt.time.rounds;
  if (!periodRounds) throw new InputError("task", attempt.task.id, "a task that takes a fixed time");
  const period = work.periodName(attempt.inputs);
  const stints = stintsOf(attempt, work);
  const progresses = stints.some(({ gained }) => gained > 0);
  const mostRounds = MOST_STINTS * periodRounds;
  const endings = (lastRound: number): Iterable<Ending> => endingsOf(attempt, work, periodRounds, lastRound);

  return {
    mishap: undefined,
    notes: [
      progresses
        ? `Each check covers a ${period}. Progress is carried on, and spoiled materials are bought again at once.`
        : "No roll makes any progress.",
    ],
    mostRounds,
    largestUnit: "weeks",
    endings,
    eventually: () => ({ finished: Number(progresses), mishap: 0 }),
    typicalRounds: () => medianRounds(endings(mostRounds)),
    wastedGp(inTime, lastRound) {
      const checksBy = (rounds: number): number => roundUp(rounds / periodRounds);
      const checksSaved = sum(inTime.map(({ rounds, chance }) => chance * (checksBy(lastRound) - checksBy(rounds))));
      return (checksBy(lastRound) - checksSaved) * sum(stints.map(({ chance, wastedGp }) => chance * wastedGp));
    },
    roll(play, who, lastRound) {
      let [gained, wastedGp] = [0, 0];
      const run = (end: Run["end"], rounds: number): Run => {
        const done = `${numeral(progressAfter(work, attempt.inputs, gained))} ${work.unit} of progress and `;
        const waste = wastedGp ? `${numeral(wastedGp)} gp of materials` : "nothing";
        return { end, rounds, feet: 0, wastedGp, progress: `with ${end === "finished" ? "" : done}${waste} wasted` };
      };
      for (let start = 0, nth = 1; start < lastRound; start += periodRounds, nth++) {
        const step = play.settle(after(attempt, work, gained), who, { label: `${toName(period)} ${nth}` });
        play.add(step);
        const stint = work.stintOf(step.outcome);
        wastedGp += stint.wastedGp;
        const ends = start + roundUp(stint.finishRounds ?? periodRounds);
        if (ends > lastRound) break;
        if (stint.finishRounds !== undefined) return run("finished", ends);
        gained += stint.gained;
      }
      return run("unfinished", lastRound);
    },
  };
}
