import { type Attempt, check } from "../checks/check.ts";
import type { Opponent } from "../checks/opponent.ts";
import type { Dice } from "../engine/dice.ts";
import { EVERY_FACE } from "../engine/dice.ts";
import { InputError } from "../engine/input-error.ts";
import type { Values } from "../engine/inputs.ts";
import type { Ruling } from "../engine/lines.ts";
import { requireEntries, requireNumber, requireType } from "../engine/require.ts";
import { sum } from "../engine/sum.ts";
import type { Task } from "../engine/task.ts";
import { count, listOf } from "../engine/wording.ts";
import { aidedChance, aidFrom, type KnownChances, withHelpers } from "./aid.ts";
import { capped, chanceOn, countChances, diceNeeded } from "./chances.ts";
import { MOST_A_SIDE } from "./limits.ts";
import { opponentName, type SceneRoll, startPlay } from "./play.ts";
import * as read from "./read-scene.ts";

/** What `groupCheck` needs to know: who is in the group, and the situation that they share. */
export interface GroupScene {
  readonly members: readonly read.Participant[];
  /** The task's inputs, for everyone. An opponent is an NPC unless `opponentNpc` is false. */
  readonly inputs?: Values;
  /** Whoever resists them all, as `check` takes one. An NPC, unless their `npc` is false. */
  readonly opponent?: Opponent;
  /** One die serves everyone. Allowed where `canShareDie` is true. */
  readonly sharedDie?: boolean;
  /** How many can aid at once. No limit when omitted. */
  readonly mostHelpers?: number;
}

/** One character in a group check. */
interface Member {
  readonly name: string;
  /** Their own check, with its breakdown and whether it is blocked or automatic. */
  readonly attempt: Attempt;
  /** Their aid check. Absent where `cannotAid` says why. */
  readonly aid: Attempt | undefined;
  readonly cannotAid: Ruling | undefined;
}

/** The chances of a group in which everyone tries, each from 0 to 1. */
interface GroupOdds {
  /** Each member's own chance. */
  readonly each: readonly number[];
  readonly everyone: number;
  readonly anyone: number;
  /** `atLeast[n]` is the chance that n or more succeed. */
  readonly atLeast: readonly number[];
}

/** One member tries while others aid. Members are given by their place in the list. */
interface AidPlan {
  readonly lead: number;
  readonly helpers: readonly number[];
  readonly chance: number;
}

/** One task for several characters, ready to count or to roll. */
export interface GroupCheck {
  readonly members: readonly Member[];
  /** Whether the task's rules offer one die for everyone. */
  readonly canShareDie: boolean;
  readonly notes: readonly string[];
  /** Everyone tries. */
  odds(): GroupOdds;
  /** Everyone rolls. `succeeded` is in the order of `members`. */
  roll(dice?: Dice): SceneRoll & { readonly succeeded: readonly boolean[] };
  /** A plan for each member who can try, best first. Compare its chance with `odds().anyone`. */
  aidPlans(): AidPlan[];
  /** Rolls the plan in which the member at `lead` tries. */
  rollAided(lead: number, dice?: Dice): SceneRoll & { readonly success: boolean };
}

const needsOpposingDie = (attempts: readonly Attempt[]): boolean => attempts.some((each) => diceNeeded(each).opposing);

/** Once the dice that members have in common are fixed, their chances are independent. */
function groupOdds(attempts: readonly Attempt[], sharedDie: boolean): GroupOdds {
  const ownDice = sharedDie ? EVERY_FACE.map((face) => [face]) : [EVERY_FACE];
  const cases = (needsOpposingDie(attempts) ? EVERY_FACE : [1]).flatMap((opposing) =>
    ownDice.map((faces) =>
      attempts.map((each) => sum(faces.map((own) => chanceOn(each, own, opposing))) / faces.length),
    ),
  );
  const average = (rows: number[][], index: number): number => sum(rows.map((row) => row[index] ?? 0)) / rows.length;
  const counts = cases.map(countChances);
  const exactly = attempts.map((_, index) => average(counts, index + 1));
  const atLeast = [1, ...exactly.map((_, index) => capped(sum(exactly.slice(index))))];
  return {
    each: attempts.map((_, index) => average(cases, index)),
    everyone: atLeast.at(-1) as number,
    anyone: atLeast[1] as number,
    atLeast,
  };
}

function tally(winners: readonly string[], all: number): string {
  if (winners.length === 0) return "No one succeeds.";
  if (winners.length === all) return "Everyone succeeds.";
  return `${count(winners.length, `of ${all} succeeds`, `of ${all} succeed`)}: ${listOf(winners)}.`;
}

/** Several characters face one task: all of them try, or one tries while the rest aid. An opponent rolls once. */
export function groupCheck(task: Task, scene: GroupScene): GroupCheck {
  read.requireTask(task);
  requireEntries("the scene", scene, ["members", "inputs", "opponent", "sharedDie", "mostHelpers"]);
  const { opponent, sharedDie = false, mostHelpers = MOST_A_SIDE } = scene;
  const people = read.readPeople("members", scene.members, "Member");
  const inputs = {
    ...(task.opposed && { opponentNpc: opponent?.actor?.npc ?? true }),
    ...read.readSceneInputs(scene.inputs),
  };
  check(task, inputs, {}, opponent);
  requireNumber("mostHelpers", mostHelpers, { min: 0, max: MOST_A_SIDE });
  const canShareDie = task.notes.some(({ sharesDie }) => sharesDie);
  if (requireType("sharedDie", sharedDie, true) && !canShareDie)
    throw new InputError("sharedDie", sharedDie, `false: ${task.id} has no rule for one shared die`);

  const members = people.map(({ name, place, actor, inputs: own }): Member => {
    const attempt = read.requireGoal(read.within(place, () => check(task, { ...inputs, ...own }, actor, opponent)));
    const aid = aidFrom(attempt);
    return { name, attempt, aid: aid.attempt, cannotAid: aid.blocked };
  });
  const attempts = members.map(({ attempt }) => attempt);
  const against = opponent?.actor.name || opponentName({ task });
  const bestHelpersFirst = members
    .flatMap(({ name, aid }, index) => (aid ? { index, name, aid, chance: aid.odds().success ?? 0 } : []))
    .filter(({ chance }) => chance > 0)
    .sort((a, b) => b.chance - a.chance);

  function helpersOf(lead: number): typeof bestHelpersFirst {
    const { blocked, automatic } = attempts[lead] as Attempt;
    return blocked || automatic ? [] : bestHelpersFirst.filter(({ index }) => index !== lead).slice(0, mostHelpers);
  }

  const known: KnownChances = new Map();
  function planFor(attempt: Attempt, lead: number): AidPlan {
    const helpers = helpersOf(lead);
    const chances = helpers.map(({ chance }) => chance);
    return { lead, helpers: helpers.map(({ index }) => index), chance: aidedChance(attempt, chances, known) };
  }

  return {
    members,
    canShareDie,
    notes: read.notesOf(attempts),
    odds: () => groupOdds(attempts, sharedDie),
    roll(dice) {
      const play = startPlay(dice);
      const opposing = needsOpposingDie(attempts) ? play.throwDie(against) : undefined;
      const shares = sharedDie && attempts.some((each) => diceNeeded(each).own);
      const own = shares ? play.throwDie("The group", ", one die for everyone") : undefined;
      const checks = members.map(({ name, attempt }) => play.settle(attempt, name, { own, opposing, against }));
      const winners = checks.filter(({ success }) => success).map(({ who }) => who);
      const succeeded = checks.map(({ success }) => success);
      return { steps: [...play.steps, ...checks], text: tally(winners, members.length), succeeded };
    },
    aidPlans: () =>
      attempts
        .flatMap((attempt, lead) => (attempt.blocked ? [] : planFor(attempt, lead)))
        .sort((a, b) => b.chance - a.chance),
    rollAided(lead, dice) {
      const { name, attempt } = members[requireNumber("lead", lead, { min: 0, max: members.length - 1 })] as Member;
      const play = startPlay(dice);
      const aids = helpersOf(lead).map((helper) => play.settle(helper.aid, helper.name, { label: "Aid" }));
      const helped = aids.filter(({ success }) => success).length;
      const last = play.settle(withHelpers(attempt, helped), name, { against });
      const text = `${name} ${last.success ? "succeeds" : "fails"}, with ${helped ? `aid from ${count(helped, "helper")}` : "no aid"}.`;
      return { steps: [...aids, last], text, success: last.success };
    },
  };
}
