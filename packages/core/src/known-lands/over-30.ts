import type { Ruleset } from "../engine/ruleset.ts";
import type { TaskIds } from "../engine/task-ids.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd30 } from "../srd30/index.ts";
import { KNOWN_LANDS_30 } from "./header.ts";
import { PATCHES } from "./patches.ts";
import { SUMMARIES_30 } from "./summaries.ts";

/** The Known Lands campaign's house rules, over 3.0. */
export const knownLands30: Ruleset<TaskIds["known-lands-30"]> = layerRuleset(
  { ...KNOWN_LANDS_30, skills: PATCHES, summaries: SUMMARIES_30 },
  srd30,
);
