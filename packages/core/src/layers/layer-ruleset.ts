import { defineSkill } from "../engine/define.ts";
import { defineRuleset } from "../engine/define-ruleset.ts";
import { own } from "../engine/names.ts";
import { canonicalSkill, type Rules } from "../engine/rules.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Skill } from "../engine/skill.ts";
import type { Layer, LayeredRuleset, SkillPatch } from "./layer.ts";
import { layerRules } from "./layer-rules.ts";
import { layerSkill } from "./layer-skill.ts";
import { rewording } from "./reword.ts";

/** A patch may be filed under an alias, as Survival's is over 3.0. */
export const patchesBySkill = (layer: Layer, rules: Rules): Map<string, SkillPatch> =>
  new Map(Object.entries(layer.skills).map(([id, patch]) => [canonicalSkill(rules, id), patch]));

/** A new ruleset: every skill of `base` under the layer. The base is left as it was. */
export function layerRuleset(layer: Layer, base: Ruleset): LayeredRuleset {
  const rules = layerRules(layer, base.rules);
  const added = Object.entries(layer.newSkills ?? {}).map(
    ([id, { ability }]) => defineSkill(rules, { id, ability, cite: layer.source }, {}).skill,
  );
  const sourcesById = new Map<string, Skill[]>(rules.skillIds.map((id) => [id, []]));
  for (const skill of [...base.skills, ...added]) sourcesById.get(canonicalSkill(rules, skill.id))?.push(skill);
  const patches = patchesBySkill(layer, rules);
  const reword = rewording(base.rules, rules);
  const skills = [...sourcesById].flatMap(([id, sources]) => {
    // The skill that keeps its name comes first, then the rest in the layer's order.
    const order = [id, ...(own(layer.merge ?? {}, id) ?? [])];
    sources.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
    return sources.length > 0 ? layerSkill(layer, rules, sources, patches.get(id), reword) : [];
  });
  return Object.freeze({ ...defineRuleset(rules, skills), base, layer });
}
