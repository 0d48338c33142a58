import {
  type ChoiceInput,
  choice,
  type FlagInput,
  flag,
  type Inputs,
  modifier,
  type NumberInput,
  number,
} from "./inputs.ts";
import { toName } from "./names.ts";
import type { OpposedSpec } from "./other-side.ts";
import { GENERAL_RULES } from "./rules.ts";
import type { Skill } from "./skill.ts";
import { defineTerm, type Term } from "./terms.ts";

export type GeneralInputs = {
  readonly situationalModifier: NumberInput<number>;
  readonly checkModifier: NumberInput<number>;
  readonly conditions: ChoiceInput<"normal" | "favorable" | "unfavorable">;
  readonly helpers: NumberInput<number>;
  readonly threatened: FlagInput;
};

export type OpposedInputs = {
  readonly opponentBonus: NumberInput<number>;
  readonly opponentNpc: FlagInput;
};

export const AID_BONUS = 2;
/** The `specialty` that stands for the actor's best one. */
export const BEST_SPECIALTY = "best";

const GENERAL_INPUTS: GeneralInputs = {
  situationalModifier: modifier("Harder by", { hint: "The DM's adjustment. A negative number makes it easier." }),
  checkModifier: modifier("Other modifier", { hint: "Anything else that helps. A negative number hinders." }),
  conditions: choice("Conditions", {
    normal: "Normal",
    favorable: ["Favorable conditions", 2],
    unfavorable: ["Unfavorable conditions", -2],
  }),
  helpers: number("Helpers", { max: 100, hint: "Count those whose aid check succeeded." }),
  threatened: flag("Threatened or distracted"),
};

export const GENERAL_BONUS: readonly Term[] = [
  defineTerm({ input: "conditions", type: "circumstance" }, GENERAL_RULES),
  defineTerm({ input: "helpers", value: AID_BONUS, type: "circumstance" }, "3.5 SRD, Aid Another"),
  defineTerm({ input: "checkModifier" }, "The DM"),
];

/** The inputs that every task of a skill has. */
export const generalInputs = ({ specialties }: Skill, combat: boolean): Inputs => ({
  ...(specialties && {
    specialty: {
      ...choice("Specialty", {
        [BEST_SPECIALTY]: "Best known",
        ...Object.fromEntries(specialties.map((id) => [id, toName(id)])),
      }),
      open: true,
    },
  }),
  ...GENERAL_INPUTS,
  ...(combat && { threatened: { ...GENERAL_INPUTS.threatened, default: true } }),
});

export const opposedInputs = ({ who, skill, onlyIf }: OpposedSpec): OpposedInputs => ({
  opponentBonus: modifier(`${who}'s ${toName(skill)} bonus`, { onlyIf }),
  opponentNpc: flag(`${who} is an NPC`, {
    default: true,
    hint: "Unless set, an NPC faces a player character, and a player character faces an NPC.",
    onlyIf,
  }),
});
