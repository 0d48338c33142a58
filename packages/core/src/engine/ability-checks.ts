// The plain ability check. The others are in `ability-tasks`, so that a skill loaded alone does not carry them.
import { ABILITY_NAMES, ABILITY_SKILL, type Ability } from "./actor.ts";
import { task } from "./define.ts";
import { dmDc, plainCheck } from "./general-tasks.ts";
import { choice } from "./inputs.ts";
import type { Standing } from "./situation.ts";

/** For a task that is always a check of one ability. */
export const rolledOn = (ability: Ability) => ({ ability: () => ability, fixedAbility: ability });

const CITE = "3.5 SRD, Ability Checks";

export const plainAbilityCheck = task({
  ...plainCheck({ id: ABILITY_SKILL }),
  name: "Make an ability check",
  summary:
    "Where no skill fits, roll the die and add the modifier of one ability, such as Strength. You succeed if the total reaches the DC that the DM sets.",
  keywords: Object.values(ABILITY_NAMES).join(" "),
  cite: CITE,
  inputs: { ability: choice("Ability", ABILITY_NAMES), dc: dmDc() },
  ability: ({ inputs }) => inputs.ability,
  solo: false,
});

const TOTAL_ADDS_NOTHING = {
  when: ({ printed }: Standing) => printed !== undefined,
  reason: "An ability check uses the score in abilities. A skill total adds nothing.",
};

export const ABILITY_HEADER = {
  id: ABILITY_SKILL,
  cite: CITE,
  solo: true,
  everyTask: { reads: ["abilities"], notes: [TOTAL_ADDS_NOTHING] },
} as const;
