import {
  MESSAGE_FIELDS,
  MESSAGE_OUTCOMES,
  messageOutcome,
  messageSent,
  missingFacts,
} from "../common/helpers/secret-messages.ts";
import { choice, costlyRetry, DM_SETS_TIME, defineSkill, modifier, noRetry, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const message = choice("Message", {
  simple: ["A simple message", 10],
  complex: ["A complex message", 15],
  "very-complex": ["A very complex message", 20],
});

const EXCHANGE = { secret: true, time: DM_SETS_TIME, fields: MESSAGE_FIELDS };
const LISTENING = {
  ...EXCHANGE,
  retry: noRetry("No: only a sender may try again."),
  outcomes: MESSAGE_OUTCOMES,
  outcome: messageOutcome("Understands the message.", "Makes nothing of it.", "Infers something false."),
};

export const { skill, sendMessage, receiveMessage, interceptMessage } = defineSkill(
  rules,
  {
    id: "innuendo",
    secret: true,
    ability: "wis",
    trainedOnly: true,
    checkRetry: costlyRetry("Only when sending, and each try can be misread."),
    gaps: [
      "The entry is known only from secondary copies, which give no time for a check.",
      "The copies disagree on whether ranks in Sense Motive help to receive a message, or only to intercept one.",
    ],
  },
  {
    sendMessage: task({
      name: "Send a secret message",
      keywords: "hint code cant",
      inputs: { message },
      dc: [{ input: "message" }],
      bonus: [{ synergy: "bluff" }],
      ...EXCHANGE,
      retry: costlyRetry("Yes, but each try can be misread."),
      outcomes: MESSAGE_OUTCOMES,
      outcome: messageSent,
    }),

    receiveMessage: task({
      name: "Receive a secret message",
      keywords: "hint code cant understand",
      inputs: { message },
      dc: [{ input: "message" }],
      bonus: [{ synergy: "sense-motive" }],
      notes: [{ reason: "Receiving uses the same DCs as sending, and 5 ranks in Sense Motive help with it." }],
      ...LISTENING,
    }),

    interceptMessage: task({
      name: "Intercept a secret message",
      keywords: "eavesdrop overhear code cant",
      inputs: { senderResult: modifier("Sender's check result", { default: 15 }), missingFacts },
      dc: [{ input: "senderResult" }],
      bonus: [{ input: "missingFacts", value: -2 }, { synergy: "sense-motive" }],
      notes: [
        {
          when: ({ inputs }) => inputs.missingFacts > 0,
          reason: "Missing facts lower the listener's check, not the DC.",
        },
      ],
      ...LISTENING,
    }),
  },
);
