// Every ruleset in one module, for a script that can fetch nothing later.
import type { Ruleset } from "./engine/ruleset.ts";
import { OVER_30, OVER_35 } from "./known-lands/layers.ts";
import { layerRuleset } from "./layers/layer-ruleset.ts";
import type { RulesetId } from "./rulesets.ts";
import { srd30 } from "./srd30/index.ts";
import { srd35 } from "./srd35/index.ts";

/** Laying house rules over an edition takes time, so it waits until they are wanted. */
export const BUILD_RULESET: Readonly<Record<RulesetId, () => Ruleset>> = {
  srd30: () => srd30,
  srd35: () => srd35,
  "known-lands": () => layerRuleset(OVER_35, srd35),
  "known-lands-30": () => layerRuleset(OVER_30, srd30),
};
