import { flag, number, type Rule } from "../engine/authoring.ts";

export const distanceFeet = number("Distance", { unit: "ft", max: 5000, default: 10 });

export const within30Feet = (who: string): Rule<{ distanceFeet: typeof distanceFeet }> => ({
  when: ({ inputs }) => inputs.distanceFeet > 30,
  reason: `The ${who} must be within 30 ft.`,
});

export const viewInputs = { distanceFeet, unseen: flag("Cannot study each other") };

/** What stops a character from winning an animal over. */
export const NEEDS_CLOSE_VIEW: readonly Rule<typeof viewInputs>[] = [
  within30Feet("creature"),
  { when: ({ inputs }) => inputs.unseen, reason: "Each must be able to study the other." },
];
