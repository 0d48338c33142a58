import { defineRuleset } from "../engine/define-ruleset.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { TaskIds } from "../engine/task-ids.ts";
import { rules } from "./rules.ts";
import { skills } from "./skills.generated.ts";

/** Every skill of the 3.5 System Reference Document, with the psionic ones. */
export const srd35: Ruleset<TaskIds["srd35"]> = defineRuleset(rules, skills);
