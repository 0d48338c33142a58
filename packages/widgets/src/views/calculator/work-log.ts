// Carries progress and waste from one week's check to the next.
import type { Attempt } from "@skillwright/core";
import { numeral, progressAfter, toName, type Work } from "@skillwright/core/internal";
import { NO_DICE } from "../check/dice.ts";
import type { CheckView } from "../check/view.ts";
import type { InputValues } from "../form/read-entries.ts";
import { entering, forgettingRolls, inTurn } from "../form/reader.ts";
import type { Figure } from "./calculator.ts";

/** The entry that holds the `Past`. No attribute can have this name. */
const PAST_ENTRY = "past-work";

/** The weeks that are over. Their progress is an input of the form. */
interface Past {
  readonly job: string;
  readonly periods: number;
  readonly wastedGp: number;
  /** The progress before the first of them. */
  readonly startedAt: number;
}

/** Another item, price or progress is another job. Other tools or helpers are not. */
function jobOf({ task, attempt }: CheckView, work: Work, changes: InputValues = {}): string {
  const inputs: InputValues = { ...attempt?.inputs, ...changes };
  const facts = [...task.main, work.progressInput].map((name) => inputs[name]);
  return JSON.stringify([task.id, work.periodName(inputs), facts]);
}

function pastOf(view: CheckView): Past | undefined {
  const { long } = view.task;
  const past = view.entries.get(PAST_ENTRY)?.value as Past | undefined;
  return long?.kind === "work" && past?.job === jobOf(view, long) ? past : undefined;
}

export const isWorkUnderWay = (view: CheckView): boolean => pastOf(view) !== undefined;

/** The tally so far, with the way on. There is none before the first roll. */
export function workTally(view: CheckView, { task, inputs }: Attempt): Figure | undefined {
  const work = task.long?.kind === "work" ? task.long : undefined;
  const past = pastOf(view);
  const outcome = view.result?.outcome;
  if (!work || !(past || outcome) || view.isLocked(work.progressInput)) return undefined;
  const stint = outcome && work.stintOf(outcome);
  const period = work.periodName(inputs);
  const progress = progressAfter(work, inputs, stint?.gained ?? 0);
  const now: Past = {
    job: jobOf(view, work, { [work.progressInput]: progress }),
    periods: (past?.periods ?? 0) + 1,
    wastedGp: (past?.wastedGp ?? 0) + (stint?.wastedGp ?? 0),
    startedAt: past?.startedAt ?? Number(inputs[work.progressInput]),
  };
  const isFinished = stint?.finishRounds !== undefined;
  const next = {
    [work.progressInput]: isFinished ? now.startedAt : progress,
    [PAST_ENTRY]: isFinished ? undefined : now,
  };
  return {
    is: "tally",
    named: {
      [toName(period)]: numeral(now.periods),
      Progress: `${numeral(progress)} ${work.unit}`,
      Wasted: `${numeral(now.wastedGp)} gp`,
    },
    words: isFinished ? "Start again" : `Next ${period}`,
    step: stint && inTurn(forgettingRolls, entering({ ...next, ...NO_DICE })),
  };
}
