import type { RuleChoice } from "./rule-source.ts";
import { inheritedSetting, settingHolder } from "./settings.ts";

/** What a widget's own tag says. */
interface OwnChoice {
  readonly ruleset?: string | undefined;
  readonly houseRules?: string | undefined;
}

function isRulesetNearerThanHouseRules(element: Element, own: OwnChoice): boolean {
  if (own.houseRules) return false;
  if (own.ruleset) return true;
  const [ruleset, houseRules] = [settingHolder(element, "ruleset"), settingHolder(element, "houseRules")];
  return ruleset !== undefined && ruleset !== houseRules && (houseRules?.contains(ruleset) ?? true);
}

/** The rules that the page asks for at one of its elements. */
export function ruleChoiceAt(element: Element, own: OwnChoice = {}): RuleChoice {
  const setting = (name: keyof OwnChoice): string | undefined =>
    own[name] ? String(own[name]) : inheritedSetting(element, name);
  const houseRules = setting("houseRules")?.trim();
  const isOff = !houseRules || houseRules.toLowerCase() === "none";
  return {
    ruleset: setting("ruleset"),
    houseRules: isOff ? undefined : houseRules,
    isRulesetNearer: !isOff && isRulesetNearerThanHouseRules(element, own),
  };
}
