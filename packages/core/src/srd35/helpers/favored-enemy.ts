import { number, type Setup } from "../../engine/authoring.ts";

const inputs = {
  favoredEnemy: number("Favored enemy bonus", { max: 10, hint: "A ranger's bonus against this kind of creature." }),
};

const highestBonus = ({ character }: Setup<typeof inputs>): number => {
  const level = character.level("ranger");
  return level === 0 ? 0 : 2 + 2 * Math.floor(Math.min(level, 20) / 5);
};

/** For the `everyTask` of Bluff, Listen, Sense Motive and Spot, and for tracking with Survival. */
export const favoredEnemy = {
  inputs,
  bonus: [{ input: "favoredEnemy", formula: "+2 to +10", cite: "3.5 SRD, Ranger" }],
  notes: [
    {
      when: (setup: Setup<typeof inputs>) =>
        setup.character.classes.size > 0 && setup.inputs.favoredEnemy > highestBonus(setup),
      reason: (setup: Setup<typeof inputs>) =>
        `These ranger levels allow a favored enemy bonus of +${highestBonus(setup)} at most.`,
    },
  ],
} as const;
