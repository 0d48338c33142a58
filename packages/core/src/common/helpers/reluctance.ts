import { flag, type OutcomeSpec, type Roll, type Rule } from "../../engine/authoring.ts";

// A target may refuse a bluff without seeing through it. Bluff and Sense Motive both tell the two apart.

type Stakes = { readonly inputs: { readonly believability?: unknown; readonly risky: boolean } } & Pick<Roll, "rows">;

export const risky = flag("Asks something risky", { hint: "The modifier is for risk, not for doubt." });

export const RELUCTANCE: Pick<Rule, "reason" | "inPrint"> & { readonly when: (setup: Stakes) => boolean } = {
  when: ({ inputs }) => inputs.risky,
  reason: "A target who wins only because of the risk is reluctant, and has not seen through the bluff.",
  inPrint:
    "A target who wins by no more than the modifier for risk is only reluctant, and has not seen through the bluff.",
};

export const BLUFF_FIELDS = { reluctant: false, seenThrough: false };
export type BluffOutcome = OutcomeSpec<{ reluctant: boolean; seenThrough: boolean }>;

/** Whether the target owes its win to the risk of what was asked. */
export function onlyReluctant({ inputs, rows, margin }: Stakes & Pick<Roll, "margin">): boolean {
  const modifier = rows.believability?.value ?? Number(inputs.believability);
  return inputs.risky && modifier > 0 && Math.abs(margin) <= modifier;
}

export type BluffRoll = Stakes & Pick<Roll, "margin" | "success">;
