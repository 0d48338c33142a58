import { RULESET_IDS } from "@skillwright/core/internal";
import { skillIdIn } from "../base/skill-ids.ts";
import { SKILLS } from "../generated/skills.ts";

const manifest = await (await fetch(new URL("../../custom-elements.json", import.meta.url))).json();

export const DECLARATIONS = manifest.modules.map(({ declarations: [declaration] }) => declaration);

/** Every calculator and table that is named for a skill, with the rulesets that have that skill. */
export const SKILL_TAGS = DECLARATIONS.flatMap(({ tagName: tag }) => {
  const skillId = tag.replace(/-(calculator|dc-table|table)$/, "");
  const rulesets = RULESET_IDS.filter((id) => skillIdIn(id, skillId));
  return SKILLS[skillId] ? { tag, name: SKILLS[skillId].name, rulesets } : [];
});
