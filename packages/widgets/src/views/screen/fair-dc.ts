// "What DC is fair?": the chance, by DC, that the best member, anyone or everyone succeeds.
import type { Attempt } from "@skillwright/core";
import { plainTask } from "../check/choose-task.ts";
import { noteError } from "../form/entries.ts";
import { canTry, memberCheck } from "../rolls/member-check.ts";
import type { AskedCheck } from "./party-check.ts";

export interface FairDcs {
  readonly caption: string;
  readonly dcs: readonly number[];
  readonly groups: readonly { readonly name: string; readonly chances: readonly number[] }[];
  /** The DC is the reader's to set, as a plain check's is. */
  readonly canSet: boolean;
}

const DC_STEP = 5;
const DC_COUNT = 6;

const product = (factors: readonly number[]): number => factors.reduce((all, factor) => all * factor, 1);

/** Each from the members' own chances. They throw a die each, so those are independent. */
const GROUPS: Readonly<Record<string, (chances: readonly number[]) => number>> = {
  Best: (chances) => Math.max(...chances),
  Anyone: (chances) => 1 - product(chances.map((chance) => 1 - chance)),
  Everyone: product,
};

/** The same check, moved to another DC as the DM's adjustment would move it. */
function chanceAt(attempt: Attempt | undefined, wanted: number): number {
  if (!attempt?.dc) return 0;
  const { task, inputs, dc } = attempt;
  const moved = task.general === "check" ? "dc" : "situationalModifier";
  return attempt.withInputs({ [moved]: Number(inputs[moved]) + wanted - dc.total }).odds().success ?? 0;
}

/** From a DC that the average member can hardly miss. */
function dcsFor(attempts: readonly Attempt[]): number[] {
  const average = attempts.reduce((total, { bonus }) => total + bonus.total, 0) / attempts.length;
  const firstStep = Math.max(1, Math.round(average / DC_STEP));
  return Array.from({ length: DC_COUNT }, (_, index) => (firstStep + index) * DC_STEP);
}

/** Undefined for a contest, which has no DC to set. A task such as earning a wage has none either, so its plain check stands in. */
export function fairDcs({ task, inputs, roll }: AskedCheck): FairDcs | undefined {
  const attempts = roll.rows.map(({ next }) => next.attempt);
  const isContest =
    roll.opponent || (task.opposed && attempts.some(({ tieGoesTo, opponent }) => tieGoesTo ?? opponent));
  const plain = attempts.some(({ dc }) => dc) ? undefined : plainTask(task.skill);
  const way = plain ? { task: plain, inputs: {} } : { task, inputs };
  const all = isContest ? [] : roll.entrants.map(({ member }) => memberCheck(way, member).attempt);
  const able = all.filter(canTry);
  if (able.length === 0) return undefined;
  const dcs = dcsFor(able);
  // A DC in the thousands is further off than an adjustment may reach, and has no chart.
  const byDc = noteError(new Map(), new Map(), undefined, () => dcs.map((dc) => all.map((each) => chanceAt(each, dc))));
  return (
    byDc && {
      caption: `What DC is fair${plain && plain !== task ? ` for a plain ${task.skill.name} check` : ""}?`,
      dcs,
      groups: Object.entries(GROUPS).map(([name, chanceOf]) => ({ name, chances: byDc.map(chanceOf) })),
      canSet: task.general === "check",
    }
  );
}
