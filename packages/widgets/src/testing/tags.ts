import { SKILLS } from "../generated/catalog.ts";

const manifest = await (await fetch(new URL("../../custom-elements.json", import.meta.url))).json();

/** Every calculator and table that is named for a skill, with the rulesets that have that skill. */
export const SKILL_TAGS = manifest.modules.flatMap(({ declarations: [{ tagName: tag }] }) => {
  const skill = SKILLS[tag.replace(/-(calculator|dc-table|table)$/, "")];
  return skill ? { tag, ...skill } : [];
});
