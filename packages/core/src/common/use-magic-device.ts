import { choice, costlyRetry, passOrFail, type Time, task } from "../engine/authoring.ts";
import * as activation from "./helpers/activation.ts";
import { scroll } from "./helpers/scroll.ts";
import { spellLevel } from "./helpers/spell-level.ts";

export const NEVER_TAKE_10 = { noTake10: [{ reason: "Magic devices are too unpredictable for taking 10 or 20." }] };

export const SYNERGIES_IF_SCROLL = [
  { synergy: "spellcraft", input: "scroll" },
  { synergy: "decipher-script", input: "scroll" },
] as const;

const withScrollSynergies = activation.withSynergies({ scroll }, SYNERGIES_IF_SCROLL);

export const activateBlindly = withScrollSynergies(
  task({
    ...activation.BLIND_ACTIVATION,
    summary:
      "A DC 25 check sets off an item whose command you do not know, with +2 if you have done so before. Miss by 10 or more and the magic goes astray, or deals you 2d6 damage.",
    keywords: "command word mishap rod",
    inputs: { activatedBefore: activation.activatedBefore },
    notes: [{ reason: "The user must speak, wave the item or otherwise act as if to activate it." }],
    retry: costlyRetry("Yes, but failing by 10 causes a mishap, and a natural 1 that fails locks the item for a day."),
    fields: { mishap: false, damage: "", lockedOut: false },
    outcomes: { mishap: "Mishap", ...activation.ACTIVATION_OUTCOMES },
    outcome(roll) {
      if (roll.success) return { id: "success", text: "The item activates." };
      if (roll.margin > -10) return activation.failure(roll);
      const text =
        "A mishap, on top of any that a scroll itself risks: by default the item hits the wrong target, or deals 2d6 damage to its user.";
      return { ...activation.failure(roll, text), id: "mishap", mishap: true, damage: "2d6" };
    },
  }),
);

export const decipher = (time: Time) =>
  task({
    name: "Decipher a written spell",
    summary: "Making out a written spell has a DC of 25 plus its level. You get one try a day.",
    keywords: "read scroll spellbook",
    inputs: { spellLevel, scroll },
    dc: [25, { input: "spellLevel" }],
    bonus: SYNERGIES_IF_SCROLL,
    time,
    retry: costlyRetry("One try a day, as with Spellcraft."),
    outcomes: { failure: "Cannot read it", success: "Deciphers it" },
    outcome: passOrFail("Deciphers the spell.", "Cannot make out the spell today."),
  });

export const emulateAbilityScore = activation.withSynergies(
  { scroll: { ...scroll, default: true } },
  SYNERGIES_IF_SCROLL,
)(
  activation.emulateAbilityScore(
    choice("Ability", { int: "Intelligence (wizard)", wis: "Wisdom (divine)", cha: "Charisma (sorcerer, bard)" }),
  ),
);

export const emulateClassFeature = withScrollSynergies(activation.emulateClassFeature);
export const emulateRace = withScrollSynergies(activation.emulateRace);
export const emulateAlignment = withScrollSynergies(activation.emulateAlignment);
