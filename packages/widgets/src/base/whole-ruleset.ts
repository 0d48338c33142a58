import type { Ruleset } from "@skillwright/core";
import { PageError } from "./choose.ts";
import { fromLibrary, optional, RULESET_IDS } from "./library.ts";
import { noHouseRules } from "./problems.ts";
import { inheritedSetting } from "./settings.ts";
import type { View } from "./view.ts";

/** The whole ruleset in use, for a widget that needs more than one skill. It may have to be fetched first. */
export function wholeRuleset({ element, skill: { rules } }: View): Ruleset {
  const source = (Reflect.get(element, "houseRules") as string | undefined) ?? inheritedSetting(element, "house-rules");
  const ruleset = RULESET_IDS.includes(rules.id)
    ? fromLibrary(rules.id).ruleset
    : optional.houseRuleset?.(element, source ?? "");
  if (!ruleset) throw new PageError(noHouseRules());
  return ruleset;
}
