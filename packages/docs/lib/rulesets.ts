import type { Ruleset, Skill } from "@skillwright/core";
import { RULESETS as ENTRIES } from "@skillwright/core/internal";
import { knownLands } from "@skillwright/core/known-lands";
import { knownLands30 } from "@skillwright/core/known-lands-30";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";

// The site's scripts bundle this file, and a bundler follows only imports that are written out.
const IMPORTED: Readonly<Record<string, Ruleset>> = { srd30, srd35, knownLands, knownLands30 };

export const RULESETS: readonly Ruleset[] = ENTRIES.map(({ id, exportName }) => {
  const ruleset = IMPORTED[exportName];
  if (!ruleset) throw new Error(`Import the ruleset ${id} in lib/rulesets.ts.`);
  return ruleset;
});

/** The form that a skill takes in a ruleset, which may have renamed or merged it. */
export const skillIn = ({ skills, rules }: Ruleset, id: string): Skill | undefined =>
  skills.find((skill) => skill.id === (rules.aliases[id] ?? id));

export function rulesetWithId(id: string): Ruleset {
  const ruleset = RULESETS.find((each) => each.id === id);
  if (!ruleset) throw new Error(`There is no ruleset "${id}".`);
  return ruleset;
}
