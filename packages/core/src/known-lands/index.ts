import type { Ruleset } from "../engine/ruleset.ts";
import type { TaskIds } from "../engine/task-ids.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd35 } from "../srd35/index.ts";
import { OVER_35 } from "./layers.ts";

/** The Known Lands campaign's house rules, over 3.5. Some skills are merged, as Listen and Spot are into Perception. */
export const knownLands: Ruleset<TaskIds["known-lands"]> = layerRuleset(OVER_35, srd35);
