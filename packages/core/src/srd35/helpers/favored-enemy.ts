import { number, type Setup } from "../../engine/authoring.ts";

const inputs = {
  favoredEnemy: number("Favored enemy bonus", {
    max: 10,
    hint: "A ranger's or a slayer's bonus against this kind of creature.",
  }),
};

/** A ranger's bonus rises at every fifth level, and a slayer's at levels 4, 7 and 10. One foe can earn both. */
function highestBonus({ character: { level } }: Setup<typeof inputs>): number {
  const asRanger = level("ranger") && 2 + 2 * Math.floor(Math.min(level("ranger"), 20) / 5);
  return asRanger + 2 * Math.ceil(Math.min(level("slayer"), 10) / 3);
}

/** For the `everyTask` of Bluff, Listen, Sense Motive and Spot, and for tracking with Survival. */
export const favoredEnemy = {
  inputs,
  bonus: [{ input: "favoredEnemy", formula: "+2 to +10", cite: "3.5 SRD, Ranger" }],
  notes: [
    {
      when: (setup: Setup<typeof inputs>) =>
        setup.character.classes.size > 0 && setup.inputs.favoredEnemy > highestBonus(setup),
      reason: (setup: Setup<typeof inputs>) =>
        `These class levels allow a favored enemy bonus of +${highestBonus(setup)} at most.`,
    },
  ],
} as const;
