// The phrases that several entries of the catalogue share.
import { ABILITY_NAMES, type Ability } from "../../engine/actor.ts";
import type { Figure, InfluenceSpec, Parameter } from "../../engine/influence.ts";

export const everyCheck = (figure: Figure): InfluenceSpec => ({
  skills: { all: figure },
  abilityChecks: { all: figure },
});

/** Attack rolls, saves, skill checks and ability checks alike. */
export const everyRoll = (figure: Figure): InfluenceSpec => ({
  ...everyCheck(figure),
  attackRolls: figure,
  saves: { all: figure },
});

/** Every roll but an ability check. */
export const attacksSavesAndSkills = (figure: Figure): InfluenceSpec => ({
  skills: { all: figure },
  attackRolls: figure,
  saves: { all: figure },
});

export const competence = (skills: Readonly<Record<string, number>>): InfluenceSpec => ({ type: "competence", skills });

export const enhances = (ability: Ability, figure: Figure): InfluenceSpec => ({
  type: "enhancement",
  scores: { [ability]: figure },
});

export const oneOf = (kind: "bonus" | "penalty", ...values: number[]): Parameter => ({
  kind,
  least: Math.min(...values),
  most: Math.max(...values),
  values,
});

/** Six entries, one for each ability. */
export const forEachAbility = (
  entry: (ability: Ability, name: string) => [id: string, spec: InfluenceSpec],
): Record<string, InfluenceSpec> =>
  Object.fromEntries(Object.entries(ABILITY_NAMES).map(([ability, name]) => entry(ability as Ability, name)));

/** No one is invisible twice. */
export const INVISIBLE: InfluenceSpec = {
  skills: { hide: 20 },
  attackRolls: 2,
  inputs: { invisibility: ["moving", "still"] },
  degree: ["invisibility", 1],
};

/** Only one change of looks helps a disguise. */
export const MAGIC_DISGUISE: InfluenceSpec = {
  skills: { disguise: 10 },
  inputs: { magical: [true] },
  degree: ["disguise", 1],
};
