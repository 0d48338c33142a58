import { choice, costlyRetry, passOrFail, type TermSpec, type Time, task } from "../engine/authoring.ts";
import * as activation from "./activation.ts";
import { scroll, spellLevel } from "./magic-inputs.ts";

export { ACTIVATION, EMULATION, failure, NEVER_TAKE_10 } from "./activation.ts";
export { scroll, spellLevel };

const SCROLL_SKILLS = ["spellcraft", "decipher-script"];
export const SCROLL_SYNERGIES = SCROLL_SKILLS.map((synergy) => ({ synergy }));
export const SYNERGIES_IF_SCROLL: readonly TermSpec<{ scroll: typeof scroll }>[] = SCROLL_SKILLS.map((synergy) => ({
  synergy,
  input: "scroll",
}));

export const activateBlindly = activation.withSynergies(
  task({
    ...activation.BLIND_ACTIVATION,
    keywords: "command word mishap",
    inputs: { activatedBefore: activation.activatedBefore },
    notes: [{ reason: "The user must speak, wave the item or otherwise act as if to activate it." }],
    retry: costlyRetry("Yes, but failing by 10 causes a mishap, and a natural 1 that fails locks the item for a day."),
    fields: { mishap: false, damage: "", lockedOut: false },
    outcome(roll) {
      if (roll.success) return { id: "success", text: "The item activates." };
      if (roll.margin > -10) return activation.failure(roll);
      const text =
        "A mishap, on top of any that a scroll itself risks: by default the item hits the wrong target, or deals 2d6 damage to its user.";
      return { ...activation.failure(roll, text), id: "mishap", mishap: true, damage: "2d6" };
    },
  }),
  { scroll },
  SYNERGIES_IF_SCROLL,
);

export const decipher = (time: Time) =>
  task({
    name: "Decipher a written spell",
    keywords: "read scroll spellbook",
    inputs: { spellLevel, scroll },
    dc: [25, { input: "spellLevel" }],
    bonus: SYNERGIES_IF_SCROLL,
    time,
    retry: costlyRetry("One try a day, as with Spellcraft."),
    outcome: passOrFail("Deciphers the spell.", "Cannot make out the spell today."),
  });

export const emulateAbilityScore = activation.withSynergies(
  activation.emulateAbilityScore(
    choice("Ability", { int: "Intelligence (wizard)", wis: "Wisdom (divine)", cha: "Charisma (sorcerer, bard)" }),
  ),
  { scroll: { ...scroll, default: true } },
  SYNERGIES_IF_SCROLL,
);

export const emulateClassFeature = activation.withSynergies(
  activation.emulateClassFeature,
  { scroll },
  SYNERGIES_IF_SCROLL,
);
export const emulateRace = activation.withSynergies(activation.emulateRace, { scroll }, SYNERGIES_IF_SCROLL);
export const emulateAlignment = activation.withSynergies(activation.emulateAlignment, { scroll }, SYNERGIES_IF_SCROLL);
