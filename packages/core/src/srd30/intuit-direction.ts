import { costlyRetry, defineSkill, minutes, optionalNumber, type Roll, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const inputs = {
  earlierDie: optionalNumber("Today's latest roll", { min: 1, max: 20, hint: "It stands in for the die." }),
};

const RETRY = costlyRetry("Yes, but the latest roll serves for the day's other checks.");

const misled = ({ natural, inputs: { earlierDie } }: Roll<typeof inputs>): boolean => (earlierDie ?? natural) === 1;

export const { skill, findNorth } = defineSkill(
  rules,
  {
    id: "intuit-direction",
    secret: true,
    ability: "wis",
    trainedOnly: true,
    checkRetry: RETRY,
    gaps: ["The copies disagree on a day's later checks: one reuses the latest roll, and one keeps a single roll."],
  },
  {
    findNorth: task({
      name: "Find true north",
      summary:
        "A minute's thought and a DC 15 check, rolled in secret, tell you where north is. On a natural 1 you are sure of a random direction.",
      keywords: 'compass direction bearing "which way"',
      inputs,
      dc: [15],
      fixedDie: ({ inputs }) => inputs.earlierDie,
      succeeds: (roll) => (misled(roll) ? false : undefined),
      notes: [{ reason: "A natural 1 misleads, whatever the total." }],
      secret: true,
      time: minutes(1),
      retry: RETRY,
      fields: { misled: false },
      outcomes: { misled: "Wrong direction", failure: "Cannot tell", success: "Finds north" },
      outcome(roll) {
        if (misled(roll)) return { id: "misled", text: "Takes a random direction for north.", misled: true };
        return roll.success
          ? { id: "success", text: "Finds true north." }
          : { id: "failure", text: "Cannot tell where north lies." };
      },
    }),
  },
);
