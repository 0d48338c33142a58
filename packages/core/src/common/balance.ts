import {
  costlyRetry,
  type EffectSpec,
  flag,
  number,
  type OutcomeSpec,
  type Outcomes,
  type Roll,
  type Rule,
  type Situation,
  type Standing,
  type TermSpec,
} from "../engine/authoring.ts";
import { fallFeet, type PROGRESS_FIELDS, progress } from "./helpers/losing-hold.ts";

export const widthInputs = {
  widthInches: number("Width", {
    keywords: "wide, ledge, beam, plank",
    named: { tightrope: 1, rope: 1, wire: 1 },
    unit: "in",
    max: 1200,
    default: 6,
  }),
};
type Width = typeof widthInputs;

/** Gives the width to read the table with, so that a layer can scale it first. */
export type WidthOf = (situation: Situation<Width>) => number;

export const givenWidth: WidthOf = ({ inputs }) => inputs.widthInches;

/** The DC of a width's band, or 0 where the surface is too wide to need a check. */
function widthDc(inches: number): number {
  // The nudges keep a width converted from metric in the band that it names.
  if (inches > 12 + 1e-9) return 0;
  if (inches + 1e-9 >= 7) return 10;
  return inches + 1e-9 >= 2 ? 15 : 20;
}

export const widthTerm = (widthOf: WidthOf): TermSpec<Width> => ({
  id: "width",
  label: "Width",
  formula: "20 under 2 in, 15 under 7 in, and 10 up to 12 in",
  value: (situation) => widthDc(widthOf(situation)),
});

export const wideEnough = (widthOf: WidthOf): Rule<Width> => ({
  when: (setup) => widthDc(widthOf(setup)) === 0,
  reason: "The surface is wide enough to walk on without a check.",
  inPrint: false,
});

export const WIDTH_BANDS: Rule<Width> = {
  when: ({ inputs }) => inputs.widthInches > 6 && inputs.widthInches < 7,
  reason: "The table's bands are read as under 2 in, 2 in to under 7 in, and 7 in to 12 in.",
  inPrint: true,
};

export const moveInputs = {
  accelerated: flag("At full speed", { onlyIf: { tookDamage: [false] }, upToCharacter: "At half speed" }),
  tookDamage: flag("Just took damage", { hint: "Damage forces a new check." }),
  fallFeet,
};

export const ACCELERATED: TermSpec<typeof moveInputs> = { input: "accelerated", value: -5, condition: "" };

export const TWO_MOVES: Rule<typeof moveInputs> = {
  when: ({ inputs }) => inputs.accelerated,
  reason: "Two moves in a round take two checks.",
  inPrint: true,
};

export const JUST_HURT: Rule<typeof moveInputs> = {
  when: ({ inputs, character }) => inputs.tookDamage && !character.hasFeat("skill-mastery:balance"),
  reason: "Someone who was just hurt is threatened, and must roll.",
  inPrint: "Taking damage forces a new check, which must be rolled.",
  cite: "3.5 SRD, Using Skills",
};

export const BALANCE_RETRY = costlyRetry("Yes, but failing by 5 or more is a fall.");

export const BALANCE_OUTCOMES: Outcomes = { fall: "Falls", failure: "No progress", success: "Keeps balance" };

export function balanced(roll: Roll<typeof moveInputs>): OutcomeSpec<typeof PROGRESS_FIELDS> {
  if (roll.success && roll.inputs.tookDamage) return { id: "success", text: "Stays standing." };
  return progress(roll, "Moves", roll.character.speed / (roll.inputs.accelerated ? 1 : 2));
}

/** How a balancer fares under attack, as a skill's effect and as a task's note. */
export function underAttack(skilled: string, unskilled: string): { effect: EffectSpec; note: Rule } {
  const value = ({ ranks = 0 }: Standing): number => Number(ranks >= 5);
  const text = (keeps: number): string => (keeps ? skilled : `${unskilled} With 5 ranks in Balance, the bonus stays.`);
  return {
    effect: { id: "keeps-dex-bonus", label: "Keeps the Dexterity bonus to AC", value, text, inPrint: text(0) },
    note: {
      reason: (setup) => `${setup.ranks === undefined ? "Assumes fewer than 5 ranks. " : ""}${text(value(setup))}`,
    },
  };
}
