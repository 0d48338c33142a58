// For bundlers: lets widgets read house-rules files, each of which needs its whole base ruleset.
import { houseRuleset } from "../base/house-rules.ts";
import { addSource, optional, type Shelf } from "../base/library.ts";

const LOADERS: Readonly<Record<string, () => Promise<Shelf>>> = {
  srd30: async () => ({ ruleset: (await import("@skillwright/core/srd30")).srd30 }),
  srd35: async () => ({ ruleset: (await import("@skillwright/core/srd35")).srd35 }),
  "known-lands": async () => ({ ruleset: (await import("@skillwright/core/known-lands")).knownLands }),
  "known-lands-30": async () => ({ ruleset: (await import("@skillwright/core/known-lands-30")).knownLands30 }),
};

addSource((key) => LOADERS[key]);
optional.houseRuleset = houseRuleset;
