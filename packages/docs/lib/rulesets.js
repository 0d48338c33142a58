import { RULESETS as ENTRIES } from "@skillwright/core/internal";

export const RULESETS = await Promise.all(
  ENTRIES.map(async ({ id, exportName }) => (await import(`@skillwright/core/${id}`))[exportName]),
);

/** The form that a skill takes in a ruleset, which may have renamed or merged it. */
export const skillIn = ({ skills, rules }, id) => skills.find((skill) => skill.id === (rules.aliases[id] ?? id));
