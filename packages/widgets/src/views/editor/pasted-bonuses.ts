import { capitalized } from "@skillwright/core/internal";
import type { StatBlock } from "@skillwright/core/stat-block";
import { bonusKey, type OwnBonus } from "../../party/member.ts";

function conditionalBonuses(pasted: StatBlock): OwnBonus[] {
  return pasted.conditionalBonuses.map(({ skill, value, condition }) => ({
    label: capitalized(condition),
    skills: [skill],
    value,
    isOn: false,
  }));
}

/** A member's own bonuses, with a chip that is off for each figure that a paste gives only sometimes. */
export function withPastedBonuses(kept: readonly OwnBonus[] = [], pasted: StatBlock): OwnBonus[] {
  return [...new Map([...kept, ...conditionalBonuses(pasted)].map((bonus) => [bonusKey(bonus), bonus])).values()];
}
