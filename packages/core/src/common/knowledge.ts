import { choice, noRetry, passOrFail, type Rule, type Standing, type Time, task } from "../engine/authoring.ts";
import { plainCheck } from "../engine/general-tasks.ts";

const COMMON_KNOWLEDGE_DC = 10;

export const HEADER = {
  id: "knowledge",
  ability: "int",
  trainedOnly: true,
  checkRetry: noRetry("No: the check shows what was learned, and thinking again adds nothing."),
} as const;

export const BEYOND_COMMON_KNOWLEDGE: Rule = {
  when: ({ trained, ownDc }) => !trained && ownDc > COMMON_KNOWLEDGE_DC,
  goesByDc: true,
  reason: `Without training in the field, only common knowledge is within reach: DC ${COMMON_KNOWLEDGE_DC} or lower.`,
};

/** Anyone may try for common knowledge, on a bare Intelligence check. */
export const RECALL = {
  untrained: true,
  ability: ({ trained }: Standing) => (trained ? undefined : HEADER.ability),
  blocked: [BEYOND_COMMON_KNOWLEDGE],
  retry: HEADER.checkRetry,
};

export const answer = (time: Time) =>
  task({
    name: "Answer a question",
    summary:
      "An easy question in your field is DC 10, a basic one DC 15, and a hard one DC 20 to 30. Without training you can answer only up to DC 10. You get one try.",
    keywords: "recall lore know remember",
    inputs: {
      difficulty: choice(
        "Question",
        {
          easy: ["Really easy", 10],
          basic: ["Basic", 15],
          tough: ["Really tough", 20],
          tougher: ["Tougher still", 25],
          toughest: ["The toughest", 30],
        },
        { default: "basic" },
      ),
    },
    dc: [{ input: "difficulty" }],
    ...RECALL,
    time,
    outcomes: { failure: "Does not know", success: "Knows" },
    outcome: passOrFail("Knows the answer.", "Does not know the answer."),
  });

export const check = { ...plainCheck(HEADER), ...RECALL };
