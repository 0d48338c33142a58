import { requireTask } from "../checks/check.ts";
import { countOdds } from "../checks/odds.ts";
import type { Opponent } from "../checks/opponent.ts";
import { type Prepared, prepare } from "../checks/prepare.ts";
import type { Actor } from "../engine/actor.ts";
import { InputError } from "../engine/input-error.ts";
import type { Inputs, Values } from "../engine/inputs.ts";
import type { Fields, Task } from "../engine/task.ts";
import type { Change, ImprovementGroup } from "./change.ts";
import { changesByFeat } from "./feats.ts";
import { changesByMagic } from "./magic.ts";
import { changesAtNextLevel } from "./next-level.ts";
import { changesNow } from "./now.ts";

/** One change that is the character's to make, and the check with it made. */
export interface Improvement<I extends Inputs = Inputs> {
  /** When it can be had. */
  readonly group: ImprovementGroup;
  /** The change in a few words, such as "Masterwork thieves' tools". */
  readonly label: string;
  /** What it takes or assumes, such as "2,500 gp" or "as rogue 4". */
  readonly note: string | undefined;
  /** The caller's inputs, with the change made. */
  readonly inputs: Partial<Values<I>>;
  /** The caller's actor, with the change made. Ranks come with the level that pays for them. */
  readonly actor: Actor;
  /** What `check` of those inputs and that actor gives, from 0 to 1. */
  readonly chance: number;
}

/** How a check stands for its actor. */
export interface Prospect {
  readonly canTry: boolean;
  /** Undefined where there is nothing to beat. */
  readonly chance: number | undefined;
  readonly bonus: number;
}

export type HelpfulChange = Change & Prospect;

export const prospectOf = (check: Prepared): Prospect => ({
  canTry: !check.blocked,
  chance: check.blocked ? 0 : countOdds(check).success,
  bonus: check.bonus.total,
});

/** Above 0 where the first is the better. With no chance for either, or nothing to beat, that is the higher bonus. */
function compareProspects(a: Prospect, b: Prospect): number {
  if (!a.canTry || !b.canTry) return Number(a.canTry) - Number(b.canTry);
  return a.chance || b.chance ? (a.chance ?? 0) - (b.chance ?? 0) : a.bonus - b.bonus;
}

/** Many changes come to the same figures, which need counting only once. A task's own rule of success may read anything. */
function decidingFigures(check: Prepared): unknown {
  const { task, blocked, automatic, bonus, dc, contest, fixedDie } = check;
  const resistance = contest.kind !== "unopposed" && [contest.kind, contest.opponent.total];
  return task.succeeds ? check : [!blocked, !automatic, bonus.total, dc?.total, resistance, fixedDie].join();
}

const changesTo = (check: Prepared): Change[] =>
  [changesNow, changesByMagic, changesAtNextLevel, changesByFeat].flatMap((changes) => changes(check));

/**
 * The improvements, and also what only raises the bonus where no chance is to be had.
 * The best comes first, and of equals the cheapest.
 */
export function helpfulChanges(task: Task, inputs: Values, actor: Actor, opponent?: Opponent): HelpfulChange[] {
  const check = prepare(task, inputs, actor, opponent);
  const before = prospectOf(check);
  if (before.chance === 1) return [];

  const counted = new Map<unknown, Prospect>();

  function prospectWith(change: Pick<Change, "inputs" | "actor">): Prospect {
    try {
      const changed = prepare(task, { ...inputs, ...change.inputs }, change.actor ?? actor, opponent);
      const figures = decidingFigures(changed);
      counted.set(figures, counted.get(figures) ?? prospectOf(changed));
      return counted.get(figures) as Prospect;
    } catch (error) {
      // A figure that is at the top of its range cannot go higher.
      if (error instanceof InputError) return before;
      throw error;
    }
  }

  const helps = (change: HelpfulChange): boolean =>
    compareProspects(change, before) > 0 &&
    (!change.levelAlone || compareProspects(change, prospectWith({ actor: change.levelAlone })) > 0);
  return changesTo(check)
    .map((change) => ({ ...change, ...prospectWith(change) }))
    .filter(helps)
    .sort((a, b) => compareProspects(b, a) || (a.cost?.amount ?? 0) - (b.cost?.amount ?? 0));
}

/**
 * Each single legal change that raises the actor's chance, the best first. For an actor who cannot try, it is each that
 * lets them, even at a chance of 0. Empty where the task has nothing to beat.
 */
export function improvements<I extends Inputs, F extends Fields>(
  task: Task<I, F>,
  inputs: Partial<Values<NoInfer<I>>> = {},
  actor: Actor = {},
  opponent?: Opponent,
): Improvement<I>[] {
  const { blocked } = prepare(requireTask(task), inputs, actor, opponent);
  return helpfulChanges(task, inputs, actor, opponent).flatMap((change) => {
    const { group, label, note, chance } = change;
    if (chance === undefined || (chance === 0 && !blocked)) return [];
    return { group, label, note, inputs: { ...inputs, ...change.inputs }, actor: change.actor ?? actor, chance };
  });
}
