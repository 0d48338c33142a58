import type { SceneRoll } from "@skillwright/core/scenes";
import type { Told } from "../../stores/log.ts";
import { sumLines } from "../check/tell-check.ts";
import type { SceneView } from "./scene-view.ts";

/** A whole scene as one entry: its steps, and then the sums of its checks. */
export function tellScene(id: string, { scene, skill, solution, opponent }: SceneView, roll: SceneRoll): Told {
  const checks = solution?.checks ?? [];
  const against = opponent?.actor.name;
  const names = new Set(checks.flatMap(({ attempt }) => attempt.actor.name ?? []));
  const sums = checks.map(({ label, attempt }) =>
    [label || [], sumLines({ ...attempt, against }, false).join(". ")].flat().join(": "),
  );
  const what = scene.taskTitle ?? scene.title;
  return {
    id,
    who: [...names].join(", "),
    what: against ? `${what}, against ${against}` : what,
    skill: skill.id,
    text: roll.text,
    breakdown: [...roll.steps.map(({ text }) => text), ...sums],
  };
}
