import { own } from "@skillwright/core/internal";
import { OTHER_IDS, SKILLS } from "../generated/skills.ts";

/** The id that a built-in ruleset has for a skill, known before any rules load. Undefined where it lacks the skill. */
export function skillIdIn(rulesetId: string, skillId: string): string | undefined {
  if (!own(SKILLS, skillId)) return undefined;
  const other = OTHER_IDS[rulesetId]?.[skillId];
  return other === null ? undefined : (other ?? skillId);
}
