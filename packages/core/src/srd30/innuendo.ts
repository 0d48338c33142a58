import {
  MESSAGE_FIELDS,
  MESSAGE_OUTCOMES,
  MISREADING,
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
  involves: { reaction: true },
  outcomes: MESSAGE_OUTCOMES,
  outcome: messageOutcome("Understands the message.", "Makes nothing of it.", "Infers something false."),
};

export const { skill, sendMessage, receiveMessage, interceptMessage } = defineSkill(
  rules,
  {
    id: "innuendo",
    solo: true,
    secret: true,
    ability: "wis",
    trainedOnly: true,
    checkRetry: costlyRetry("Only when sending, and each try can be misread."),
    checkMishap: MISREADING,
    gaps: [
      "The entry is known only from secondary copies, which give no time for a check.",
      "The copies disagree on whether ranks in Sense Motive help to receive a message, or only to intercept one.",
    ],
  },
  {
    sendMessage: task({
      name: "Send a secret message",
      summary:
        "Hiding a message in ordinary talk is DC 10 if it is simple, and DC 15 or 20 if it is complex. Miss by 5 or more and you convey something false.",
      dcName: "sending the secret message",
      keywords: 'hint code cant "pass message"',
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
      summary:
        "Catching a hidden message that is meant for you is DC 10 if it is simple, and DC 15 or 20 if it is complex. Miss by 5 or more and you take it wrongly.",
      dcName: "catching the secret message",
      keywords: "hint code cant understand",
      inputs: { message },
      dc: [{ input: "message" }],
      bonus: [{ synergy: "sense-motive" }],
      notes: [{ reason: "Receiving uses the same DCs as sending, and 5 ranks in Sense Motive help with it." }],
      ...LISTENING,
    }),

    interceptMessage: task({
      name: "Intercept a secret message",
      summary:
        "To catch a hidden message that is meant for someone else, match the sender's result. You take −2 for each piece of background that you lack. Miss by 5 or more and you take it wrongly.",
      dcName: "matching the sender's result",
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
