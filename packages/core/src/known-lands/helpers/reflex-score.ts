import { ASSUMED_SAVE_BASE, reflexSaveOf } from "../../character/resisting.ts";
import { type OtherSide, optionalNumber, type Rule, type Situation, type TermSpec } from "../../engine/authoring.ts";
import { MODIFIER_RANGE } from "../../engine/inputs.ts";
import { SAVE_SCORE_BASE } from "../../layers/layer.ts";

const noScoreGiven = ({ inputs }: Situation): boolean => inputs.reflexScore === undefined;

export const reflexInputs = {
  reflexScore: optionalNumber("Foe's Reflex Save Score", MODIFIER_RANGE),
  reflexBonus: optionalNumber("Or the foe's Reflex save bonus", MODIFIER_RANGE),
};

/** Takes the place of the book's fixed DC. */
export const REFLEX_DC = {
  base: { input: "reflexScore" },
  [SAVE_SCORE_BASE]: {
    label: "Save score base",
    value: ASSUMED_SAVE_BASE,
    assumed: true,
    assumes: `a save-score base of ${ASSUMED_SAVE_BASE}`,
    condition: "where no score is given",
    formula: "",
    when: noScoreGiven,
  },
  "reflex-bonus": {
    label: "Foe's Reflex save bonus",
    input: "reflexBonus",
    condition: "where no score is given",
    formula: "",
    when: noScoreGiven,
  },
} as const satisfies Readonly<Record<string, TermSpec>>;

export const REFLEX_NOTES: readonly Rule[] = [
  {
    when: (setup) => noScoreGiven(setup) && !setup.rules.saveScoreBase,
    reason: `Assumes that a save score is ${ASSUMED_SAVE_BASE} + the save bonus: the campaign's line on this is lost.`,
    inPrint: true,
    explainsTarget: true,
  },
  {
    when: (setup) => noScoreGiven(setup) && setup.inputs.reflexBonus === undefined,
    reason: "Assumes a foe with a Reflex save bonus of +0.",
    assumes: "a foe with Reflex +0",
    explainsTarget: true,
  },
  {
    when: (setup) => !noScoreGiven(setup) && setup.inputs.reflexBonus !== undefined,
    reason: "The foe's Reflex Save Score was given, so its save bonus is not used.",
  },
];

/** A foe gives a save bonus. A score that the caller gives wins over it. */
export const FOES_REFLEX: OtherSide = {
  who: "Foe",
  ability: "dex",
  fills: {
    reflexScore: () => undefined,
    reflexBonus: (foe, { reflexScore }) => (reflexScore === undefined ? reflexSaveOf(foe) : undefined),
  },
};
