// What the Constitution checks against being worn down share.
import type { Roll } from "../situation.ts";
import type { OutcomeSpec } from "../task.ts";

export const ENDURANCE = { feat: "endurance", value: 4, cite: "3.5 SRD, Feats" } as const;

const FIELDS = { nonlethalDamage: "", fatigued: false };

/** The outcomes of a check whose failure hurts and tires. `until` says what ends the fatigue. */
export const wearsDown = (until: string) => ({
  fields: FIELDS,
  outcomes: { failure: "Hurt and fatigued", success: "Holds up" },
  outcome: ({ success, rules }: Pick<Roll, "success" | "rules">): OutcomeSpec<typeof FIELDS> =>
    success
      ? { id: "success", text: "Holds up, and takes no damage." }
      : {
          id: "failure",
          text: `Takes 1d6 ${rules.nonlethal} damage, and is fatigued until ${until}.`,
          nonlethalDamage: "1d6",
          fatigued: true,
        },
});
