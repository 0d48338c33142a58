import { choice, type OutcomeSpec, type Outcomes, type Roll, type Rule, type TermSpec } from "../engine/authoring.ts";
import { componentsInHand, somatic } from "./concentration.ts";
import { spellLevel } from "./helpers/spell-level.ts";

const SPELLS = ["spell", "spell-like-ability"];
export const POWERS = ["power", "psi-like-ability"];

/** What the concentration is for, in the rules that cover more than spells. */
export const ACTION_INPUTS = {
  action: choice("Action", {
    spell: "A spell",
    power: "A power",
    "spell-like-ability": "A spell-like ability",
    "psi-like-ability": "A psi-like ability",
    skill: "A skill",
  }),
  spellLevel: { ...spellLevel, label: "Spell or power level", onlyIf: { action: [...SPELLS, ...POWERS] } },
};
type Acting = typeof ACTION_INPUTS;

export const COMBAT_CASTING: TermSpec<Acting> = {
  feat: "combat-casting",
  value: 4,
  condition: "for a spell or a spell-like ability",
  when: ({ inputs }) => SPELLS.includes(inputs.action),
};

export const FOR_A_SPELL = { onlyIf: { action: ["spell"] } };

export const grappledSpellInputs = {
  somatic: { ...somatic, ...FOR_A_SPELL },
  componentsInHand: { ...componentsInHand, ...FOR_A_SPELL },
};

export const STILL_UNDER_STRESS: Rule<Acting> = {
  when: ({ inputs }) => inputs.action === "skill",
  reason: "Success does not allow taking 10 on the other skill's check while under stress.",
};

export const ACTION_FIELDS = { disrupted: false, lost: false };

export const ACTION_OUTCOMES: Outcomes = { failure: "Loses concentration", success: "Keeps concentration" };

const LOSSES = {
  spell: "Loses the spell.",
  power: "Fails to manifest the power, and loses its power points.",
  "spell-like-ability": "Loses that use of the ability.",
  "psi-like-ability": "Loses that use of the ability.",
  skill: "Wastes the action, and the skill use fails, with whatever that brings.",
};

export type ActionOutcome = OutcomeSpec<typeof ACTION_FIELDS>;

export function keptOrLost(
  { success, inputs: { action } }: Roll<Acting>,
  text = "Carries on with the action.",
): ActionOutcome {
  return success
    ? { id: "success", text }
    : { id: "failure", text: LOSSES[action], disrupted: true, lost: action !== "skill" };
}

export const actedDefensively = (roll: Roll<Acting>): ActionOutcome =>
  keptOrLost(roll, "Acts without provoking attacks of opportunity.");
