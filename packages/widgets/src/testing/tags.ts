import { SKILLS } from "../generated/skills.ts";

const manifest = await (await fetch(new URL("../../custom-elements.json", import.meta.url))).json();

export const DECLARATIONS = manifest.modules.map(({ declarations: [declaration] }) => declaration);

/** Every calculator and table that is named for a skill, with the rulesets that have that skill. */
export const SKILL_TAGS = DECLARATIONS.flatMap(({ tagName: tag }) => {
  const skill = SKILLS[tag.replace(/-(calculator|dc-table|table)$/, "")];
  return skill ? { tag, name: skill.name, rulesets: Object.keys(skill.idIn) } : [];
});
