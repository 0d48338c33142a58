import type { Skill } from "@skillwright/core";
import type { SceneRoll } from "@skillwright/core/scenes";
import type { LabelledCheck } from "../parts/breakdown.ts";
import type { Told } from "./log.ts";
import { sumLines } from "./tell-check.ts";

/** A whole scene as one entry: its steps, and then the sums of its checks. */
export function tellScene(
  what: string,
  skill: Skill,
  roll: SceneRoll | undefined,
  checks: readonly LabelledCheck[],
): Told {
  const names = new Set(checks.flatMap(({ attempt }) => attempt.actor.name ?? []));
  const sums = checks.map(({ label, attempt }) => `${label}: ${sumLines(attempt, false).join(". ")}`);
  return {
    who: [...names].join(", "),
    what,
    skill: skill.id,
    text: roll?.text ?? "",
    breakdown: [...(roll?.steps ?? []).map(({ text }) => text), ...sums],
  };
}
