// An extended check's answer, in words and as a chart.
import type { Task } from "@skillwright/core";
import { numeral, percent, spanText, type TimeSpan } from "@skillwright/core/internal";
import { type ExtendedCheck, type ExtendedScene, extendedCheck } from "@skillwright/core/scenes";
import { blockedHeadline } from "../check/headline.ts";
import type { Headline } from "../form/answer.ts";
import type { Solution } from "./scene.ts";

export type TimedScene = ExtendedScene & { readonly timeAllowed: TimeSpan };

const MISHAPS = {
  falls: { label: "Falls", verb: "falls" },
  underwater: { label: "Goes under", verb: "goes under" },
  lost: { label: "Loses the way", verb: "loses the way" },
};

function headlineOf(tries: ExtendedCheck, odds: ReturnType<ExtendedCheck["odds"]>, scene: TimedScene): Headline {
  const { mishap, attempt } = tries;
  const [chance, time] = [percent(odds.finished), spanText(scene.timeAllowed)];
  const isOverland = attempt.task.long?.kind === "overland";
  if (isOverland && scene.distanceMiles === undefined)
    return { title: `${chance} chance to stay on course for ${time}`, detail: "" };
  const sentences = [
    odds.typicalRounds && `Typically takes ${tries.timeText(odds.typicalRounds)}.`,
    mishap &&
      `With no time limit, ${percent(odds.eventually.mishap)} chance that the character ${MISHAPS[mishap].verb} first.`,
    odds.wastedGp && `On average, ${numeral(odds.wastedGp)} gp of materials is wasted.`,
  ];
  return { title: `${chance} chance to finish within ${time}`, detail: sentences.filter(Boolean).join(" ") };
}

export function solve(task: Task, scene: TimedScene): Solution {
  const tries = extendedCheck(task, scene);
  const { attempt, blocked, mishap, notes } = tries;
  const odds = tries.odds();
  const explained = { odds, notes, checks: [{ label: "", attempt }] };
  if (blocked) return { ...explained, headline: blockedHeadline(blocked), chart: undefined, rolls: [] };
  const shares = [
    { label: "Finishes in time", chance: odds.finished, isGood: true },
    { label: "Still trying", chance: odds.unfinished },
    ...(mishap ? [{ label: MISHAPS[mishap].label, chance: odds.mishap }] : []),
  ];
  return {
    ...explained,
    headline: headlineOf(tries, odds, scene),
    assumptions: tries.assumptions,
    chart: { is: "shares", shares },
    rolls: [{ words: "Roll", roll: tries.roll }],
  };
}
