/**
 * The ids of each built-in ruleset's tasks, for an editor to complete. Only a built ruleset knows them, so the build
 * writes them into this file's declarations.
 */
export interface TaskIds {
  readonly [rulesetId: string]: string;
}
