// A link to a skill's page, with its calculator set up: skills/jump/?task=jump.leap&distanceFeet=15&ruleset=srd35
import type { CheckReading } from "@skillwright/core";
import { SITE } from "../page.ts";

/** In the words that a widget's field takes. */
function fieldText(value: unknown): string {
  if (Array.isArray(value)) return value.join(", ");
  if (typeof value !== "object" || value === null) return String(value);
  return Object.entries(value)
    .map((pair) => pair.join(" "))
    .join(", ");
}

export function skillLink(skillId: string, rulesetId: string, entries: object = {}): URL {
  const url = new URL(`skills/${skillId}/`, SITE);
  for (const [name, value] of Object.entries({ ...entries, ruleset: rulesetId })) {
    if (value !== undefined) url.searchParams.set(name, fieldText(value));
  }
  return url;
}

export const checkLink = (
  { task, inputs, actor, take }: Pick<CheckReading, "task" | "inputs" | "actor" | "take">,
  rulesetId: string,
): URL => skillLink(task.skill.id, rulesetId, { task: task.id, ...inputs, ...actor, taken: take });

export function entriesInLink({ searchParams }: URL): Record<string, string | number> {
  const { ruleset: _, taken, ...entries } = Object.fromEntries(searchParams);
  return { ...entries, ...(taken && { taken: Number(taken) }) };
}
