import { RULESETS } from "../generated/catalog.ts";
import { SKILL_IDS } from "../generated/skill-ids.ts";

const manifest = await (await fetch(new URL("../../custom-elements.json", import.meta.url))).json();

/** Every calculator and table that is named for a skill, with the rulesets that have that skill. */
export const SKILL_TAGS = manifest.modules.flatMap(({ declarations: [{ tagName: tag, description }] }) => {
  const id = tag.replace(/-(calculator|dc-table|table)$/, "");
  const rulesets = RULESETS.filter(({ lacks }) => !lacks.includes(id)).map((ruleset) => ruleset.id);
  return SKILL_IDS.includes(id) ? { tag, name: / for (.*)\.$/.exec(description)?.[1], rulesets } : [];
});
