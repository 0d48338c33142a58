import type { Ruleset } from "@skillwright/core";

export function houseRuleset(_element: Element, _source: string): Ruleset | undefined {
  return undefined;
}
