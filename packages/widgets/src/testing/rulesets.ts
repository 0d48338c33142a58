import { knownLands } from "@skillwright/core/known-lands";
import { knownLands30 } from "@skillwright/core/known-lands-30";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";

export const RULESETS = [srd30, srd35, knownLands, knownLands30];
