import type { Ruleset } from "../engine/ruleset.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd30 } from "../srd30/index.ts";
import { KNOWN_LANDS_30 } from "./header.ts";
import { PATCHES } from "./patches.ts";
import { SUMMARIES_30 } from "./summaries.ts";

/** The Known Lands campaign's house rules, over 3.0. */
export const knownLands30: Ruleset = layerRuleset(
  { ...KNOWN_LANDS_30, skills: PATCHES, summaries: SUMMARIES_30 },
  srd30,
);
