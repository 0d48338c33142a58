import { knownLands } from "@skillwright/core/known-lands";
import { knownLands30 } from "@skillwright/core/known-lands-30";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";

export const RULESETS = [srd30, srd35, knownLands, knownLands30];

/** The form that a skill takes in a ruleset, which may have renamed or merged it. */
export const skillIn = ({ skills, rules }, id) => skills.find((skill) => skill.id === (rules.aliases[id] ?? id));
