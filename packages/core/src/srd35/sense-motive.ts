import { risky } from "../common/helpers/reluctance.ts";
import { MESSAGE_FIELDS, messageOutcome, missingFacts } from "../common/helpers/secret-messages.ts";
import * as sensing from "../common/sense-motive.ts";
import { defineSkill, flag, opposedTask, REACTION, task } from "../engine/authoring.ts";
import { believability } from "./helpers/believability.ts";
import { favoredEnemy } from "./helpers/favored-enemy.ts";
import { rules } from "./rules.ts";

const overheard = messageOutcome(
  "Intercepts the message, and understands it.",
  "Notices no hidden message.",
  "Infers something false.",
);

export const { skill, detectLie, hunch, senseEnchantment, interceptMessage } = defineSkill(
  rules,
  {
    id: "sense-motive",
    ability: "wis",
    inAGroup: "anyone-notices",
    modifiers: [{ feat: "negotiator", value: 2 }],
    everyTask: favoredEnemy,
    checkRetry: sensing.ONE_TRY,
  },
  {
    detectLie: opposedTask({
      ...sensing.DETECT_LIE,
      inputs: { believability, risky },
      bonus: [{ input: "believability", cite: "3.5 SRD, Bluff" }],
    }),

    hunch: sensing.hunch,

    senseEnchantment: task({
      ...sensing.SENSE_ENCHANTMENT,
      summary:
        "After a minute or more with someone, a DC 25 check tells you whether an enchantment is swaying them. It is only DC 15 if they are dominated.",
      inputs: { dominated: flag("Person is dominated") },
      dc: [25, { input: "dominated", value: -10 }],
    }),

    interceptMessage: opposedTask({
      name: "Intercept a secret message",
      summary:
        "Your Sense Motive check is set against the sender's Bluff check, at −2 for each piece of background that you lack. Win, and you notice the message; win by 5 or more, and you understand it. Lose by 5 or more and you infer something false.",
      keywords: "discern innuendo eavesdrop code",
      inputs: { missingFacts },
      opposed: { who: "Sender", skill: "bluff" },
      otherSide: { answeredBy: "bluff.send-message" },
      bonus: [{ input: "missingFacts", value: -2 }],
      notes: [
        { reason: "The sender does not roll again: use the Bluff check that sent the message.", explainsTarget: true },
      ],
      time: REACTION,
      retry: sensing.ONE_TRY,
      fields: { detected: false, ...MESSAGE_FIELDS },
      outcomes: {
        misread: "Infers something false",
        nothing: "Notices nothing",
        detected: "Notices a message",
        success: "Understands it",
      },
      outcome: (roll) =>
        roll.success && roll.margin < 5
          ? { id: "detected", text: "Knows that a hidden message is passing, but not what it says.", detected: true }
          : { ...overheard(roll), detected: roll.success },
    }),
  },
);
