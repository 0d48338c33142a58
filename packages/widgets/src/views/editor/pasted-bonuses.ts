import { capitalized } from "@skillwright/core/internal";
import type { StatBlock } from "@skillwright/core/stat-block";
import { bonusKey, type OwnBonus } from "../../party/member.ts";

function conditionalBonuses({ actor, findings }: StatBlock): OwnBonus[] {
  return findings.flatMap((finding) => {
    if (finding.kind !== "conditional") return [];
    const { skill, figure, isBonus, condition } = finding;
    // The books print the whole total for the condition, and the chip adds the difference.
    const base = isBonus ? 0 : actor.totals?.[skill];
    if (base === undefined || figure === base) return [];
    return { label: capitalized(condition), skills: [skill], value: figure - base, isOn: false };
  });
}

/** A member's own bonuses, with a chip that is off for each figure that a paste gives only sometimes. */
export function withPastedBonuses(kept: readonly OwnBonus[] = [], pasted: StatBlock): OwnBonus[] {
  return [...new Map([...kept, ...conditionalBonuses(pasted)].map((bonus) => [bonusKey(bonus), bonus])).values()];
}
