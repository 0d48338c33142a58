import * as healing from "../common/heal.ts";
import { choice, costlyRetry, defineSkill, flag, hours, minutes, STANDARD_ACTION, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = "Only with proof that the first check failed.";
const FROM_SPELL = { cause: ["spell"] };

export const { skill, firstAid, longTermCare, treatWound, treatPoison, treatDisease } = defineSkill(
  rules,
  {
    id: "heal",
    ability: "wis",
    modifiers: [{ feat: "self-sufficient", value: 2 }],
    everyTask: {
      ...healing.HEALERS_KIT,
      notes: [
        {
          when: ({ inputs }) => inputs.healersKit,
          reason: "This spends one of the kit's ten uses.",
          cite: "3.5 SRD, Equipment",
        },
      ],
    },
    checkRetry: costlyRetry(RETRY),
  },
  {
    firstAid: healing.firstAid("Yes, while the patient lives, but each round may cost a hit point."),

    longTermCare: healing.longTermCare(
      { light: ["8 hours of rest", 2, 2], complete: ["A full day of complete rest", 4, 4] },
      hours(8),
      RETRY,
      ["The care is light activity for the healer, and needs bandages, salves and the like."],
    ),

    treatWound: task({
      name: "Treat a slowing wound",
      summary:
        "A DC 15 check, as a standard action, gives back the speed lost to a caltrop. A wound from spike growth or spike stones takes 10 minutes, against that spell's save DC.",
      keywords: "caltrop foot speed spike growth stones",
      inputs: {
        cause: choice("Cause", { caltrop: ["A caltrop", 15], spell: "Spike growth or spike stones" }),
        saveDc: { ...healing.saveDc, onlyIf: FROM_SPELL },
        onSelf: { ...healing.onSelf, onlyIf: FROM_SPELL },
      },
      main: ["cause", "saveDc"],
      dc: [{ input: "saveDc" }, { input: "cause" }],
      blocked: [{ when: ({ inputs }) => inputs.onSelf, reason: "Someone else must dress a wound from these spells." }],
      notes: [
        {
          when: ({ inputs }) => inputs.cause === "spell",
          reason: "The entry's table says DC 15 and its text says the spell's save DC. This follows the text.",
        },
      ],
      inPrint: { time: "A standard action for a caltrop, or 10 minutes for a spell" },
      time: ({ inputs }) => (inputs.cause === "spell" ? minutes(10) : STANDARD_ACTION),
      retry: costlyRetry(RETRY),
      outcomes: healing.WOUND_OUTCOMES,
      outcome: healing.woundOutcome,
    }),

    treatPoison: healing.treatPoison(STANDARD_ACTION),

    treatDisease: task({
      ...healing.IN_PLACE_OF_SAVE,
      name: "Treat disease",
      summary:
        "Each time the patient saves against a disease, you may spend 10 minutes and make a Heal check. The better of the two results counts as the save.",
      keywords: "illness sickness save cure",
      inputs: { ...healing.IN_PLACE_OF_SAVE.inputs, rested: flag("Patient rested for 8 hours", { default: true }) },
      main: ["saveDc", "patientSave"],
      blocked: [
        {
          when: ({ inputs }) => !inputs.rested,
          reason: "The patient must have rested for the last 8 hours.",
          cite: "3.5 SRD, Disease",
        },
      ],
      time: minutes(10),
    }),
  },
);
