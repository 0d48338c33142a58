import { flag, number, type Outcomes, passOrFail, type Rule } from "../engine/authoring.ts";

export const hitDice = number("Hit Dice", { keywords: "HD", max: 100, default: 1, fractions: true });
export const animals = number("Animals at once", { counts: "creatures", min: 1, max: 100, default: 1 });
export const interrupted = flag("Interrupted or left unfinished");

export const THREE_AT_MOST: Rule<{ animals: typeof animals }> = {
  when: ({ inputs }) => inputs.animals > 3,
  reason: "A handler can work with three animals at most.",
};

export const UNBROKEN_WORK: Rule<{ interrupted: typeof interrupted }> = {
  when: ({ inputs }) => inputs.interrupted,
  reason: "Work that is interrupted or left unfinished fails, whatever the check.",
};

export const HALFWAY_CHECK = {
  reason: "The work takes 3 hours a day for each animal. The check comes halfway, and a failure ends it there.",
};

export const REARING_OUTCOMES: Outcomes = { failure: "Stays wild", success: "Tames it" };

export const rearingOutcome = passOrFail("Raises it to be tame.", "Fails to tame it.");
