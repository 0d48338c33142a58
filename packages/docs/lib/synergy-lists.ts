// The page of synergies: each ruleset's, by the skill that gives and by the skill that gains.
import type { Ruleset } from "@skillwright/core";
import { type Synergy, signed, skillName, splitSpecialty, synergiesOf } from "@skillwright/core/internal";
import { whenItCounts } from "./reference/synergies.ts";
import { RULESETS } from "./rulesets.ts";

/** A skill or a specialty, with the id of its page. */
interface End {
  readonly name: string;
  readonly skillId: string;
}

interface Link extends End {
  readonly value: string;
  /** Empty where it always counts. */
  readonly note: string;
}

interface Group extends End {
  readonly links: readonly Link[];
}

const byName = (a: End, b: End): number => a.name.localeCompare(b.name);

function giverOf({ giver, gainer }: Synergy): End {
  return { name: skillName(gainer.rules, giver), skillId: splitSpecialty(giver)[0] };
}

const gainerOf = ({ gainer, gainerName }: Synergy): End => ({ name: gainerName, skillId: gainer.id });

function grouped(synergies: readonly Synergy[], near: typeof giverOf, far: typeof giverOf): Group[] {
  const ends = new Map(synergies.map(near).map((end) => [end.name, end]));
  return [...ends.values()].sort(byName).map((end) => ({
    ...end,
    links: synergies
      .filter((synergy) => near(synergy).name === end.name)
      .map((synergy) => ({ ...far(synergy), value: signed(synergy.value), note: whenItCounts(synergy) }))
      .sort(byName),
  }));
}

/** Turning is no skill check, so no task declares this one. */
const turningUndead = (ruleset: Ruleset): string | undefined =>
  ruleset.skill("knowledge").effects.find(({ id }) => id === "turn-undead")?.inPrint;

export const SYNERGY_LISTS = RULESETS.map((ruleset) => {
  const synergies = synergiesOf(ruleset);
  return {
    rulesetId: ruleset.id,
    rulesetName: ruleset.name,
    given: grouped(synergies, giverOf, gainerOf),
    gained: grouped(synergies, gainerOf, giverOf),
    turningUndead: turningUndead(ruleset),
  };
});
