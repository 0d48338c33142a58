import type { Ruleset } from "../engine/ruleset.ts";
import type { TaskIds } from "../engine/task-ids.ts";
import { layerRuleset } from "../layers/layer-ruleset.ts";
import { srd30 } from "../srd30/index.ts";
import { OVER_30 } from "./layers.ts";

/** The Known Lands campaign's house rules, over 3.0. */
export const knownLands30: Ruleset<TaskIds["known-lands-30"]> = layerRuleset(OVER_30, srd30);
