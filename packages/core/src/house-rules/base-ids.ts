// A house-rules file can extend any built-in ruleset.
export { RULESET_IDS as BASE_IDS, type RulesetId as BaseId } from "../rulesets.ts";
