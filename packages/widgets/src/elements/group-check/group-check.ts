import { type GroupScene, groupCheck } from "@skillwright/core/scenes";
import type { CSSResultGroup } from "lit";
import { percent } from "../../base/format.ts";
import { type Presets, PresetWidget } from "../../base/preset-widget.ts";
import type { Design, View } from "../../base/view.ts";
import { drawScene, type Scene, type Solution, sceneStyles } from "../../parts/scene.ts";
import { ownField, sideField } from "../../parts/scene-fields.ts";

function solve({ task }: View, scene: GroupScene, needed: number): Solution {
  const group = groupCheck(task, scene);
  const { members } = group;
  const odds = group.odds();
  const [plan] = group.aidPlans();
  const nameOf = (index: number): string => members[index]?.name as string;
  const who = (count: number): string =>
    count === members.length ? "everyone succeeds" : count > 1 ? `at least ${count} succeed` : "anyone succeeds";
  const aid = plan?.helpers.length
    ? `, or ${percent(plan.chance)} if ${nameOf(plan.lead)} tries with aid from ${new Intl.ListFormat("en").format(plan.helpers.map(nameOf))}`
    : "";
  const counts = [...new Set([members.length, needed, 1])].sort((a, b) => b - a);
  return {
    headline: `${percent(odds.atLeast[needed] ?? 0)} chance that ${who(needed)}`,
    detail: `Where one success is enough: ${percent(odds.anyone)} if all try${aid}.`,
    bars: [
      ...counts.map((count) => ({ label: who(count), chance: odds.atLeast[count] ?? 0, good: true })),
      ...members.map(({ name, attempt: { blocked } }, index) => ({
        label: blocked ? `${name}: ${blocked.reason}` : `${name} succeeds`,
        chance: odds.each[index] as number,
        good: true,
      })),
    ],
    odds,
    notes: group.notes,
    checks: members.flatMap(({ name, attempt, aid }) => [
      { label: name, attempt },
      ...(aid ? [{ label: `${name}, aiding`, attempt: aid }] : []),
    ]),
    rolls: {
      "Roll for all": () => group.roll(),
      ...(plan && aid && { "Roll with aid": () => group.rollAided(plan.lead) }),
    },
  };
}

/** A task with nothing to beat makes no scene, and `solve` says so. */
const canShareDie = ({ task, inputs, attempt }: View): unknown =>
  (attempt?.dc || attempt?.opponent) && groupCheck(task, { members: [{}], inputs }).canShareDie;

function describe(view: View): Scene {
  const { inputs } = view;
  const [members, side] = sideField(view, "members", "Who tries");
  const all = members.length || 100;
  const [needed, neededField] = ownField(view, { name: "atLeast", label: "Successes needed", max: 100, default: all });
  const [sharedDie, sharedField] =
    view.entries.has("sharedDie") || canShareDie(view)
      ? ownField<boolean>(view, { name: "sharedDie", label: "One die for everyone", kind: "flag", default: false })
      : [false];
  const scene = { members, inputs, sharedDie };
  return {
    title: `Group ${view.skill.name}`,
    fields: [side, neededField, sharedField],
    sets: ["helpers"],
    given: [scene, needed],
    solve: () => solve(view, scene, needed),
  };
}

/** Several characters face one task: the chance that enough succeed, and who should try and who should aid. */
export class GroupCheck extends PresetWidget {
  static override styles: CSSResultGroup = sceneStyles;
  static override design: Design = {
    options: ["members", "party", "atLeast", "sharedDie"],
    draw: (view) => drawScene(view, describe),
  };

  protected presets(isGiven: (name: string) => boolean): Presets {
    return { skill: "climb", task: (isGiven("dc") || !isGiven("skill")) && "check" };
  }
}
