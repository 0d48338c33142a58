import { choice, defineSkill, minutes, NO_ACTION, noRetry, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const WISDOM_DC = 5;

export const { skill, decipher, avoidFalseConclusion } = defineSkill(
  rules,
  {
    id: "decipher-script",
    secret: true,
    ability: "int",
    trainedOnly: true,
    modifiers: [{ feat: "diligent", value: 2 }],
    checkRetry: noRetry(),
  },
  {
    decipher: task({
      name: "Decipher a page",
      summary:
        "A minute's study gives you the gist of a page: DC 20 for the simplest, 25 for most, and 30 or more for strange or ancient writing. If you fail, a secret DC 5 Wisdom check decides whether you misread it.",
      keywords: "read translate ancient language code runes",
      inputs: {
        writing: choice(
          "Writing",
          {
            simple: ["The simplest of messages", 20],
            standard: ["A standard text", 25],
            intricate: ["Intricate, exotic or very old", 30, "ancient"],
          },
          { default: "standard", hint: "The DM may set the hardest writing above 30." },
        ),
      },
      dc: [{ input: "writing" }],
      secret: true,
      time: minutes(1),
      retry: noRetry(),
      fields: { pages: 0, wisdomDc: 0 },
      outcomes: { failure: "Cannot read it", success: "Deciphers it" },
      outcome: ({ success }) =>
        success
          ? { id: "success", text: "Gets the gist of about one page.", pages: 1 }
          : {
              id: "failure",
              text: `Cannot read it, and needs a secret DC ${WISDOM_DC} Wisdom check to avoid a false conclusion.`,
              wisdomDc: WISDOM_DC,
            },
    }),

    avoidFalseConclusion: task({
      name: "Avoid a false conclusion",
      summary:
        "After you fail to decipher a text, the DM rolls a DC 5 Wisdom check for you, with no skill bonus. If that fails too, you believe a wrong reading.",
      dcName: "a Wisdom check",
      keywords: "wisdom misread",
      dc: [WISDOM_DC],
      untrained: true,
      ability: () => "wis",
      reads: ["abilities"],
      notes: [{ reason: "This Wisdom check follows a failure to decipher." }],
      secret: true,
      solo: true,
      time: NO_ACTION,
      retry: noRetry(),
      fields: { misled: false },
      outcomes: { failure: "False conclusion", success: "No false conclusion" },
      outcome: ({ success }) =>
        success
          ? { id: "success", text: "Draws no false conclusion." }
          : { id: "failure", text: "Draws a false conclusion, and cannot tell that it is false.", misled: true },
    }),
  },
);
