import { isInvisible } from "../../character/influences.ts";
import { flag, number, type Rule } from "../../engine/authoring.ts";

export const viewInputs = {
  distanceFeet: number("Distance", { unit: "ft", max: 5000, default: 10 }),
  unseen: flag("Cannot study each other", { onFor: isInvisible }),
};

/** What stops a character from winning an animal over. */
export const NEEDS_CLOSE_VIEW: readonly Rule<typeof viewInputs>[] = [
  { when: ({ inputs }) => inputs.distanceFeet > 30, reason: "The creature must be within 30 ft." },
  { when: ({ inputs }) => inputs.unseen, reason: "Each must be able to study the other." },
];
