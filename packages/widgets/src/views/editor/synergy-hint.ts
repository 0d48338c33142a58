import type { RankRules, Ruleset } from "@skillwright/core";
import { count, isOfSkill, remembered, type Synergy, signed, synergiesOf } from "@skillwright/core/internal";

export interface SynergyHint {
  readonly words: string;
  /** It is earned, or the limit on ranks allows it now. */
  readonly isNear: boolean;
}

const synergiesIn = remembered(synergiesOf);

/** "+2 Balance, Jump, Climb (some uses)" */
function gainWords(synergies: readonly Synergy[]): string {
  const namesOf = (value: number): string[] =>
    synergies
      .filter((synergy) => synergy.value === value)
      .sort((a, b) => Number(b.isInTotal) - Number(a.isInTotal))
      .map(({ gainerName, isInTotal }) => (isInTotal ? gainerName : `${gainerName} (some uses)`));
  const values = new Set(synergies.map(({ value }) => value));
  return [...values].map((value) => `${signed(value)} ${[...new Set(namesOf(value))].join(", ")}`).join("; ");
}

/** How far off the skill's synergy is. */
export function synergyHint(
  ruleset: Ruleset,
  id: string,
  ranks: number | undefined,
  { maximum = Infinity, cost }: RankRules,
): SynergyHint | undefined {
  const given = synergiesIn(ruleset).filter(({ giver }) => isOfSkill(id, giver));
  const needed = given[0]?.ranks;
  if (needed === undefined || cost === undefined) return undefined;
  const gains = gainWords(given);
  if (!ranks) return { words: `At ${count(needed, "rank")}: ${gains}`, isNear: false };
  if (ranks >= needed) return { words: `Gives ${gains}`, isNear: true };
  return { words: `${count(needed - ranks, "more rank")}: ${gains}`, isNear: needed <= maximum };
}
