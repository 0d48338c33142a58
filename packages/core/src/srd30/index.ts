import { defineRuleset } from "../engine/define-ruleset.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { TaskIds } from "../engine/task-ids.ts";
import { rules } from "./rules.ts";
import { skills } from "./skills.generated.ts";

/** Every skill of the 3.0 System Reference Document. */
export const srd30: Ruleset<TaskIds["srd30"]> = defineRuleset(rules, skills);
