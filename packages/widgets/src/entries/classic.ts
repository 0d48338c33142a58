// The classic script: one file, which holds all that the other builds load later.
// It has no `import()`, for which the bundler would wrap each module in a function, at a cost of some 25 kB in all.
import "./classic-features.ts";
import { RULESETS } from "@skillwright/core/internal";
import { card as sentenceCard } from "../elements/skill-dc/card.ts";
import { SkillDc } from "../elements/skill-dc/skill-dc.ts";
import { card as totalCard } from "../elements/skill-total/card.ts";
import { SkillTotal } from "../elements/skill-total/skill-total.ts";
import { addLoaderSource, loadRuleset } from "../loading/library.ts";
import { startPage } from "../page/start-page.ts";
import { startLinking } from "./linking.ts";
import "../generated/all-at-once.ts";
import { BUILD_RULESET } from "@skillwright/core/internal/build-ruleset";

/** Gives what the core's entry point for a key such as "srd30" or "srd30/jump" exports. */
function loaderOfRules(key: string): (() => Promise<object>) | undefined {
  const [rulesetId, skillId] = key.split("/");
  const listed = RULESETS.find(({ id }) => id === rulesetId);
  if (!listed) return undefined;
  if (skillId) return async () => ({ skill: (await loadRuleset(listed.id)).skill(skillId) });
  return async () => ({ [listed.exportName]: BUILD_RULESET[listed.id]() });
}

SkillDc.bundled = sentenceCard;
SkillTotal.bundled = totalCard;
addLoaderSource(loaderOfRules);
startPage(startLinking);
