import type { PartyRoll } from "./party-roll.ts";

/** What several rows all assume, such as a foe's figure. It is said once, under them. */
export const sharedAssumptions = ({ rows: [first, ...others] }: PartyRoll): string[] =>
  first && others.length > 0
    ? first.assumptions.filter((words) => others.every(({ assumptions }) => assumptions.includes(words)))
    : [];
