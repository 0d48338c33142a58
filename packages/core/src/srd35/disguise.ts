import { DISGUISE_NOTES, DISGUISE_TERMS, disguiseInputs, FOOL, observer, UNNOTICED } from "../common/disguise.ts";
import { costlyRetry, defineSkill, flag, opposedTask } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = costlyRetry("Yes, but those who know of the first disguise are more suspicious.");

export const { skill, fool } = defineSkill(
  rules,
  {
    id: "disguise",
    secret: true,
    ability: "cha",
    modifiers: [{ feat: "deceitful", value: 2 }],
    checkRetry: RETRY,
    gaps: ["The check that the simulacrum spell calls for is left to the DM."],
  },
  {
    fool: opposedTask({
      ...FOOL,
      summary:
        "One secret Disguise check is set against the Spot check of anyone whose attention you draw. You gain +5 for changing only details or +10 for a magical change of form, and take −2 each for another gender, race or step of age. Those who know the person you copy always check, at +4 to +10.",
      keywords: "impersonate pose pretend dress costume impostor polymorph veil simulacrum likeness",
      inputs: {
        ...disguiseInputs,
        magical: flag("Form changed by magic", { hint: "Such as alter self, disguise self, polymorph or veil." }),
        trueSeeing: flag("Observer sees through the magic", { onlyIf: { magical: [true] } }),
      },
      opposed: observer(rules.source),
      bonus: [
        ...DISGUISE_TERMS,
        { input: "kit", value: 2, type: "circumstance", cite: "3.5 SRD, Equipment" },
        {
          input: "magical",
          value: 10,
          condition: "except against true seeing",
          when: ({ inputs }) => !inputs.trueSeeing,
        },
      ],
      automatic: [UNNOTICED],
      notes: [
        ...DISGUISE_NOTES,
        {
          reason:
            "An observer checks on meeting, then hourly. For many passers-by, check hourly or daily at their average bonus.",
        },
        { when: ({ inputs }) => inputs.kit, reason: "A disguise kit lasts for ten uses." },
        {
          when: ({ inputs }) => inputs.trueSeeing,
          reason: "Divination undoes only the magical part of a disguise.",
          inPrint: true,
        },
      ],
      retry: RETRY,
    }),
  },
);
