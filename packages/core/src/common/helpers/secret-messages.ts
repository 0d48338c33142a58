import { number, type OutcomeSpec, type Outcomes, type Roll } from "../../engine/authoring.ts";
import type { Mishap } from "../../engine/skill.ts";

export const MESSAGE_FIELDS = { understood: false, misled: false };
type MessageOutcome = OutcomeSpec<{ understood: boolean; misled: boolean }>;
type MessageRoll = Pick<Roll, "success" | "margin">;

export const MESSAGE_OUTCOMES: Outcomes = {
  misread: "Misunderstood",
  nothing: "Not understood",
  success: "Understood",
};

export const MISREADING: Mishap = {
  id: "misread",
  label: "Misunderstood",
  text: "Fails, and the message is taken wrongly.",
  by: 5,
};

/** A message gets through, is lost, or, on a failure by 5 or more, is taken wrongly. */
export const messageOutcome =
  (understood: string, lost: string, misread: string) =>
  ({ success, margin }: MessageRoll): MessageOutcome => {
    if (success) return { id: "success", text: understood, understood: true };
    return margin <= -MISREADING.by ? { id: "misread", text: misread, misled: true } : { id: "nothing", text: lost };
  };

export const messageSent = messageOutcome(
  "Gets the message across.",
  "Fails to get the message across.",
  "Conveys something false.",
);

export const missingFacts = number("Missing facts", {
  max: 20,
  hint: "Pieces of background to the message that the listener lacks.",
});
