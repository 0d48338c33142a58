import { defineAbilityChecks } from "../engine/ability-tasks/index.ts";
import { rules } from "./rules.ts";

export const { skill } = defineAbilityChecks(rules);
