import type { Ruleset } from "../engine/ruleset.ts";
import { knownLands } from "../known-lands/index.ts";
import { knownLands30 } from "../known-lands/over-30.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { type BaseId, type LayeredRuleset, readHouseRules } from "./read.ts";

export { HouseRulesError, type LayeredRuleset, listDifferences, type Problem } from "./read.ts";

const BASES: Readonly<Record<BaseId, Ruleset>> = {
  srd30,
  srd35,
  "known-lands": knownLands,
  "known-lands-30": knownLands30,
};

/** Turns a file's text, or the object parsed from it, into a ruleset. Throws a HouseRulesError with every mistake. */
export function loadHouseRules(source: string | object): LayeredRuleset {
  const file = readHouseRules(source);
  return file.applyTo(BASES[file.extends]);
}
