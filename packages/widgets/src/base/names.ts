import { ACTOR_FIELD_NAMES, isActingField, RULESETS, type RulesetId } from "@skillwright/core/internal";

/** The properties of every widget. Each may come from the page around it instead. */
export const SETTING_NAMES = ["ruleset", "units", "houseRules", "layout"] as const;

/** The facts about whoever acts. */
export const ACTOR_NAMES: readonly string[] = ACTOR_FIELD_NAMES.filter(isActingField);

/** What every widget about a check takes. The other widgets let them pass, so that one set of attributes fits all. */
export const CHECK_NAMES: readonly string[] = [
  "skill",
  "task",
  "locked",
  "conceal",
  "die",
  "opponentDie",
  "member",
  ...ACTOR_NAMES,
];

/** The entries that hold the dice of one check. A page can set the first two. */
export const DICE_NAMES: readonly string[] = ["die", "opponentDie", "taken", "reroll", "opponentReroll"];

export const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

export const rulesetName = (rulesetId: RulesetId): string =>
  RULESETS.find(({ id }) => id === rulesetId)?.name ?? rulesetId;

/** The party's name in the browser's storage and in a link. */
export const PARTY_KEY = "skill-party";
