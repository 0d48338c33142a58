import { DISGUISE_NOTES, DISGUISE_TERMS, disguiseInputs, FOOL, observer, UNNOTICED } from "../common/disguise.ts";
import { costlyRetry, defineSkill, flag, number, opposedTask } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = costlyRetry("The sources do not say, so the DM decides.");

export const { skill, fool } = defineSkill(
  rules,
  {
    id: "disguise",
    secret: true,
    ability: "cha",
    checkRetry: RETRY,
    gaps: [
      "The entry is cut off after its tables: how often observers check, the retry rule and any magic are missing.",
    ],
  },
  {
    fool: opposedTask({
      ...FOOL,
      summary:
        "One secret Disguise check is set against the Spot check of anyone whose attention you draw. You gain +5 for changing only details, and take −2 each for another gender, race, class or step of age. Those who know the person you copy always check, at +4 to +10.",
      keywords: "impersonate pose pretend dress costume impostor",
      inputs: {
        ...disguiseInputs,
        specificClass: flag("A specific class"),
        buildChangePercent: number("Change in height or weight (%)", { max: 100 }),
      },
      opposed: observer(rules.source),
      bonus: [...DISGUISE_TERMS, { input: "specificClass", value: -2 }, { input: "kit", value: 2 }],
      blocked: [
        {
          when: ({ inputs }) => inputs.buildChangePercent > 10,
          reason: "A disguise changes height or weight by a tenth at most.",
        },
      ],
      automatic: [UNNOTICED],
      notes: [
        ...DISGUISE_NOTES,
        {
          when: ({ inputs }) => inputs.minorDetails && inputs.specificClass,
          reason: "Passing for a class may take only minor details, so the two modifiers can combine.",
        },
      ],
      retry: RETRY,
    }),
  },
);
