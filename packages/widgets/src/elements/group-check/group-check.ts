import type { Actor, Task } from "@skillwright/core";
import { listOf, MOST_A_SIDE, percent } from "@skillwright/core/internal";
import { type GroupCheck as Group, type GroupScene, groupCheck } from "@skillwright/core/scenes";
import { OPENING_SKILL } from "../../check/offered-skills.ts";
import type { Changes } from "../../form/entries.ts";
import { separateBars } from "../../parts/odds-chart.ts";
import type { Scene, Solution } from "../../scenes/scene.ts";
import { SceneElement, type SceneForm } from "../../scenes/scene-element.ts";
import { askFlag, askNumber } from "../../scenes/scene-fields.ts";
import { askSide, namesOfSide } from "../../scenes/scene-sides.ts";
import { makesScene, TRAINED } from "../../scenes/trial.ts";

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
  const nameOf = (index: number): string => members[index]?.name ?? "";
  const plan = aidPlan(task, group);
  const aid = plan
    ? `, or ${percent(plan.chance)} if ${nameOf(plan.lead)} tries with aid from ${listOf(plan.helpers.map(nameOf))}`
    : "";
  const counts = [...new Set([members.length, needed, 1])].sort((a, b) => b - a);
  const shares = [
    ...counts.map((count) => ({ label: whoSucceeds(count, members.length), chance: odds.atLeast[count] ?? 0 })),
    ...members.map(({ name, attempt: { blocked } }, index) => ({
      label: blocked ? `${name}: ${blocked.reason}` : `${name} succeeds`,
      chance: odds.each[index] ?? 0,
    })),
  ].map((share) => ({ ...share, isGood: true }));
  const asked = `${percent(odds.atLeast[needed] ?? 0)} chance that ${whoSucceeds(needed, members.length)}`;
  const noticed = needed > 1 ? `${asked}; ${percent(odds.anyone)} that anyone notices` : asked;
  return {
    headline:
      task.skill.inAGroup === "anyone-notices"
        ? { title: noticed, detail: "" }
        : { title: asked, detail: `Where one success is enough: ${percent(odds.anyone)} if all try${aid}.` },
    chart: (form) => separateBars(form, shares),
    odds,
    notes: group.notes,
    checks: members.flatMap(({ name, attempt, aid }) => [
      { label: name, attempt },
      ...(aid ? [{ label: `${name}, aiding`, attempt: aid }] : []),
    ]),
    rolls: {
      "Roll for all": () => group.roll(),
      ...(plan && { "Roll with aid": () => group.rollAided(plan.lead) }),
    },
  };
}

/** A task with nothing to beat makes no scene, and `solve` says so. */
const canShareDie = ({ task, inputs, attempt }: SceneForm): boolean =>
  Boolean(attempt?.dc ?? attempt?.opponent) && groupCheck(task, { members: [{}], inputs }).canShareDie;

/** Several characters face one task: the chance that enough succeed, and who should try and who should aid. */
export class GroupCheck extends SceneElement {
  /** @internal */
  static override entryNames: readonly string[] = [
    ...SceneElement.entryNames,
    "members",
    "party",
    "atLeast",
    "sharedDie",
  ];

  protected override readonly followsReader: boolean = false;

  protected override readonly entriesOfBonuses: readonly string[] = ["bonus", "members"];

  protected override exampleActor(): Actor {
    return {};
  }

  protected override presets(): Changes {
    const isPlain = this.isGiven("dc") || !this.isGiven("skill");
    return { skill: OPENING_SKILL, ...(isPlain && { task: "check" }) };
  }

  protected override isOffered(task: Task): boolean {
    return makesScene(task, (inputs) => groupCheck(task, { members: [{ actor: TRAINED }], inputs }).members.length > 0);
  }

  protected describeScene(form: SceneForm): Scene {
    const side = askSide(form, "members", { label: `Who tries, with ${form.skill.name} bonuses` });
    const everyone = side.value.length || MOST_A_SIDE;
    const needed = askNumber(form, "atLeast", {
      label: "Successes needed",
      min: 1,
      max: MOST_A_SIDE,
      default: everyone,
    });
    // The page's own word stands, to be refused where it is wrong.
    const asksForOneDie = (this.isGiven("sharedDie") && !this.hasReaderPicked) || canShareDie(form);
    const sharedDie = asksForOneDie ? askFlag(form, "sharedDie", "One die for everyone", false) : undefined;
    const scene = { members: side.value, inputs: form.inputs, sharedDie: sharedDie?.value ?? false };
    return {
      title: `Group ${form.skill.name}`,
      ticks: side.ticks,
      fields: [...side.fields, ...needed.fields, ...(sharedDie?.fields ?? [])],
      sets: ["helpers"],
      names: namesOfSide(side.value),
      given: [scene, needed.value],
      solve: () => solve(form.task, scene, needed.value),
    };
  }
}
