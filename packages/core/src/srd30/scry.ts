import { DM_SETS_TIME, defineSkill, dmDc, flag, freeRetry, passOrFail, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const dc = { ...dmDc(), hint: "From the description of the spell or item." };

const AS_THE_MAGIC_SAYS = {
  dc: [{ input: "dc", label: "Set by the spell or item" }],
  time: DM_SETS_TIME,
  retry: freeRetry("Yes, unless the spell or item says otherwise."),
} as const;

export const { skill, spy, notice } = defineSkill(
  rules,
  {
    id: "scry",
    subject: "crystal sensor divination arcane eye watched",
    solo: true,
    ability: "int",
    // The entry names only the player classes. The adept has it from its own class list.
    exclusiveTo: ["adept", "bard", "cleric", "druid", "sorcerer", "wizard"],
    gaps: [
      "The DCs for scrying and for noticing it are in spell and item descriptions, which are not among the sources.",
    ],
  },
  {
    spy: task({
      name: "Scry on someone",
      summary:
        "You need a spell or an item that lets you watch from afar. Its description gives the DC, and says what you see.",
      keywords: "crystal ball watch divination",
      inputs: { dc, hasMeans: flag("Has a spell or item that scries", { default: true }) },
      blocked: [{ when: ({ inputs }) => !inputs.hasMeans, reason: "Scrying needs a spell or a magic item." }],
      notes: [
        {
          when: ({ trained }) => !trained,
          reason: "Only some classes can buy ranks in Scry, but this lets anyone with the means try untrained.",
          inPrint: true,
        },
      ],
      ...AS_THE_MAGIC_SAYS,
      outcomes: { failure: "Sees nothing", success: "Scries" },
      outcome: passOrFail("Scries on the subject, as the spell or item describes.", "Fails to scry on the subject."),
    }),

    notice: task({
      name: "Notice being scried",
      summary:
        "A check can tell you that someone is watching by magic, at the DC that their spell or item gives. With no ranks, you roll Intelligence.",
      keywords: "sensor watched arcane eye detect scrying",
      involves: { reaction: true },
      inputs: { dc },
      ability: ({ trained }) => (trained ? undefined : "int"),
      notes: [{ when: ({ trained }) => !trained, reason: "Without ranks in Scry, this is an Intelligence check." }],
      ...AS_THE_MAGIC_SAYS,
      outcomes: { failure: "Notices nothing", success: "Notices it" },
      outcome: passOrFail("Notices the scrying.", "Notices nothing."),
    }),
  },
);
