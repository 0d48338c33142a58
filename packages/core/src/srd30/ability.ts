import { defineAbilityChecks } from "../engine/ability-checks.ts";
import { rules } from "./rules.ts";

export const { skill } = defineAbilityChecks(rules);
