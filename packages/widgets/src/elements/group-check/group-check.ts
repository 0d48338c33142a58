import type { Actor, Task } from "@skillwright/core";
import { listOf } from "@skillwright/core/internal";
import { type GroupScene, groupCheck } from "@skillwright/core/scenes";
import { percent } from "../../base/format.ts";
import type { Changes } from "../../form/entries.ts";
import { separateBars } from "../../parts/odds-chart.ts";
import type { Scene, Solution } from "../../scenes/scene.ts";
import { SceneElement, type SceneForm } from "../../scenes/scene-element.ts";
import { askFlag, askNumber, askSide, namesOfSide } from "../../scenes/scene-fields.ts";

const MOST_NEEDED = 100;

function whoSucceeds(needed: number, all: number): string {
  if (needed === all) return "everyone succeeds";
  return needed > 1 ? `at least ${needed} succeed` : "anyone succeeds";
}

function solve(task: Task, scene: GroupScene, needed: number): Solution {
  const group = groupCheck(task, scene);
  const { members } = group;
  const odds = group.odds();
  const nameOf = (index: number): string => members[index]?.name ?? "";
  const [best] = group.aidPlans();
  const plan = best?.helpers.length ? best : undefined;
  const aid = plan
    ? `, or ${percent(plan.chance)} if ${nameOf(plan.lead)} tries with aid from ${listOf(plan.helpers.map(nameOf), "conjunction")}`
    : "";
  const counts = [...new Set([members.length, needed, 1])].sort((a, b) => b - a);
  const shares = [
    ...counts.map((count) => ({ label: whoSucceeds(count, members.length), chance: odds.atLeast[count] ?? 0 })),
    ...members.map(({ name, attempt: { blocked } }, index) => ({
      label: blocked ? `${name}: ${blocked.reason}` : `${name} succeeds`,
      chance: odds.each[index] ?? 0,
    })),
  ].map((share) => ({ ...share, isGood: true }));
  return {
    headline: {
      title: `${percent(odds.atLeast[needed] ?? 0)} chance that ${whoSucceeds(needed, members.length)}`,
      detail: `Where one success is enough: ${percent(odds.anyone)} if all try${aid}.`,
    },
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

  protected override exampleActor(): Actor {
    return {};
  }

  protected override presets(): Changes {
    const isPlain = this.isGiven("dc") || !this.isGiven("skill");
    return { skill: "climb", ...(isPlain && { task: "check" }) };
  }

  protected describeScene(form: SceneForm): Scene {
    const side = askSide(form, "members", "Who tries");
    const everyone = side.value.length || MOST_NEEDED;
    const needed = askNumber(form, "atLeast", { label: "Successes needed", max: MOST_NEEDED, default: everyone });
    const isOffered = form.entries.has("sharedDie") || canShareDie(form);
    const sharedDie = isOffered ? askFlag(form, "sharedDie", "One die for everyone", false) : undefined;
    const scene = { members: side.value, inputs: form.inputs, sharedDie: sharedDie?.value ?? false };
    return {
      title: `Group ${form.skill.name}`,
      fields: [...side.fields, ...needed.fields, ...(sharedDie?.fields ?? [])],
      sets: ["helpers"],
      names: namesOfSide(side.value),
      given: [scene, needed.value],
      solve: () => solve(form.task, scene, needed.value),
    };
  }
}
