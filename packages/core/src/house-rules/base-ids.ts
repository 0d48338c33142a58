import type { RulesetId } from "../rulesets.ts";

export { RULESET_IDS as BASE_IDS } from "../rulesets.ts";

/**
 * The id of a ruleset that a house-rules file can extend: any built-in one.
 *
 * @useDeclaredType
 */
export type BaseId = RulesetId;
