import type { Dice, Task } from "@skillwright/core";
import { listOf, MOST_A_SIDE, percent } from "@skillwright/core/internal";
import { type GroupCheck as Group, type GroupScene, groupCheck } from "@skillwright/core/scenes";
import { taskTitle } from "../../base/format.ts";
import { type Member, nameOf } from "../../party/member.ts";
import { hasReaderPicked, isGiven } from "../check/kind.ts";
import { OPENING_SKILL } from "../check/offered-skills.ts";
import { forTheCore } from "../people/opponents.ts";
import { againstNpc } from "../rolls/member-check.ts";
import type { PartyCheck } from "../rolls/party-roll.ts";
import type { Scene, SceneForm, SceneKind, Solution } from "./scene.ts";
import { askFlag, askNumber } from "./scene-fields.ts";
import { askSide, namesOfSide, participant } from "./scene-sides.ts";
import { makesScene, TRAINED } from "./trial.ts";

function whoSucceeds(needed: number, all: number): string {
  if (needed === all) return "everyone succeeds";
  return needed > 1 ? `at least ${needed} succeed` : "anyone succeeds";
}

/** The best plan, where helpers can do anything: not for a reflex, nor where each must act alone. */
function aidPlan(task: Task, group: Group): ReturnType<Group["aidPlans"]>[number] | undefined {
  const isInstant = group.members.every(({ attempt }) => attempt.time.rounds === 0);
  const [best] = task.skill.inAGroup || isInstant ? [] : group.aidPlans();
  return best?.helpers.length ? best : undefined;
}

function solve(task: Task, scene: GroupScene, needed: number): Solution {
  const group = groupCheck(task, scene);
  const { members } = group;
  const odds = group.odds();
  const nameAt = (index: number): string => members[index]?.name ?? "";
  const plan = aidPlan(task, group);
  const aid = plan
    ? `, or ${percent(plan.chance)} if ${nameAt(plan.lead)} tries with aid from ${listOf(plan.helpers.map(nameAt))}`
    : "";
  const counts = [...new Set([members.length, needed, 1])].sort((a, b) => b - a);
  const shares = counts.map((count) => ({
    label: whoSucceeds(count, members.length),
    chance: odds.atLeast[count] ?? 0,
    isGood: true,
  }));
  const asked = `${percent(odds.atLeast[needed] ?? 0)} chance that ${whoSucceeds(needed, members.length)}`;
  const noticed = needed > 1 ? `${asked}; ${percent(odds.anyone)} that anyone notices` : asked;
  return {
    headline:
      task.skill.inAGroup === "anyone-notices"
        ? { title: noticed, detail: "" }
        : { title: asked, detail: `Where one success is enough: ${percent(odds.anyone)} if all try${aid}.` },
    chart: { is: "bars", shares },
    odds,
    notes: group.notes,
    checks: members.flatMap(({ name, attempt, aid }) => [
      { label: name, attempt },
      ...(aid ? [{ label: `${name}, aiding`, attempt: aid }] : []),
    ]),
    rolls: [
      { words: "Roll for all", roll: group.roll, fillsRows: true },
      ...(plan ? [{ words: "Roll with aid", roll: (dice: Dice) => group.rollAided(plan.lead, dice) }] : []),
    ],
  };
}

/** A task with nothing to beat makes no scene, and `solve` says so. */
const canShareDie = ({ task, inputs, attempt }: SceneForm): boolean =>
  Boolean(attempt?.dc ?? attempt?.opponent) && groupCheck(task, { members: [{}], inputs }).canShareDie;

/** As with any scene, the dice go when the situation changes. */
function partyCheckOf({ task, inputs, opponent, skill }: SceneForm, members: readonly Member[]): PartyCheck {
  const ways = [{ task, inputs: againstNpc(task, inputs, opponent) }];
  return {
    key: JSON.stringify([task.id, skill.rules.name, inputs, opponent?.id]),
    entrants: members.map((member) => ({ key: member.id, label: nameOf(member), member, ways })),
    opponent,
    target: "shown",
  };
}

function describe(form: SceneForm): Scene {
  const { task, skill, inputs, opponent, context } = form;
  const side = askSide(form, "members", { label: `Who tries, with ${skill.name} bonuses` });
  const everyone = side.value.length || MOST_A_SIDE;
  const needed = askNumber(form, "atLeast", { label: "Successes needed", min: 1, max: MOST_A_SIDE, default: everyone });
  // The page's own word stands, to be refused where it is wrong.
  const asksForOneDie = (isGiven(context, "sharedDie") && !hasReaderPicked(context)) || canShareDie(form);
  const sharedDie = asksForOneDie ? askFlag(form, "sharedDie", "One die for everyone", false) : undefined;
  const members = side.value.map((member) => participant(form, member));
  const scene = { members, inputs, opponent: forTheCore(opponent), sharedDie: sharedDie?.value ?? false };
  return {
    title: `Group ${skill.name}`,
    taskTitle: `Group ${taskTitle(task, skill.name)}`,
    ticks: side.ticks,
    fields: [...side.fields, ...needed.fields, ...(sharedDie?.fields ?? [])],
    partyCheck: partyCheckOf(form, side.value),
    sets: ["helpers"],
    names: namesOfSide(side.value),
    given: [scene, needed.value],
    solve: () => solve(task, scene, needed.value),
  };
}

const isOffered = (task: Task): boolean =>
  makesScene(task, (inputs) => groupCheck(task, { members: [{ actor: TRAINED }], inputs }).members.length > 0);

export const groupScene: SceneKind = {
  followsReader: false,
  exampleActor: {},
  presets: (given) => ({
    skill: OPENING_SKILL,
    ...((isGiven(given, "dc") || !isGiven(given, "skill")) && { task: "check" }),
  }),
  picking: { isOffered, entriesOfBonuses: ["members"] },
  describe,
};
