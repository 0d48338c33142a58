import { AID_BONUS } from "./general-inputs.ts";
import { modifier, type NumberInput } from "./inputs.ts";
import { GENERAL_RULES } from "./rules.ts";
import type { Roll } from "./situation.ts";
import type { SkillSpec } from "./skill.ts";
import { passOrFail, type TaskSpec } from "./task.ts";
import { costlyRetry, DM_SETS_TIME, freeRetry } from "./time.ts";

export const dmDc = (usual = 15): NumberInput<number> => modifier("DC", { default: usual });

const PLAIN_RULE =
  "Roll the die and add your bonus. You succeed if the total reaches the DC, a target number that the DM sets.";

const plainOutcome = passOrFail("Succeeds.", "Fails.");

/** Any skill against a DC that the DM sets. */
export const plainCheck = ({ checkRetry, checkMishap, secret = false }: SkillSpec) => ({
  general: "check" as const,
  secret,
  name: "Check against a set DC",
  summary: checkMishap ? `${PLAIN_RULE} Missing by ${checkMishap.by} or more: ${checkMishap.text}` : PLAIN_RULE,
  cite: GENERAL_RULES,
  inputs: { dc: dmDc() },
  dc: [{ input: "dc", label: "Set by the DM" }] as const,
  time: DM_SETS_TIME,
  retry: checkRetry ?? freeRetry("Yes, unless the DM rules that failure has a cost."),
  outcomes: { ...(checkMishap && { [checkMishap.id]: checkMishap.label }), failure: "Fails", success: "Succeeds" },
  outcome: (roll: Pick<Roll, "success" | "margin">) =>
    checkMishap && roll.margin <= -checkMishap.by ? { id: checkMishap.id, text: checkMishap.text } : plainOutcome(roll),
});

export const aidAnother = ({ noAid }: SkillSpec): TaskSpec => ({
  general: "aid",
  name: "Aid another",
  summary:
    "Make a DC 10 check with the skill that a companion is using. Success adds 2 to their check, and failure costs them nothing.",
  keywords: "help assist",
  cite: "3.5 SRD, Aid Another",
  dc: [10],
  noTake10: [{ reason: "Aid must be rolled." }],
  notes: noAid
    ? []
    : [{ reason: "A helper must be able to attempt the task alone, and the DM limits how many can help." }],
  time: { text: "As long as the task being aided" },
  retry: costlyRetry("One try for each check that is aided."),
  fields: { bonus: 0 },
  outcome: ({ success }) =>
    success
      ? { id: "success", text: `Gives +${AID_BONUS} to the other's check.`, bonus: AID_BONUS }
      : { id: "failure", text: "Is no help." },
});
