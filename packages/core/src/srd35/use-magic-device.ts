import * as devices from "../common/devices.ts";
import { defineSkill, minutes, number, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const {
  skill,
  useWand,
  useScroll,
  activateBlindly,
  decipher,
  emulateClassFeature,
  emulateAbilityScore,
  emulateRace,
  emulateAlignment,
} = defineSkill(
  rules,
  {
    id: "use-magic-device",
    ability: "cha",
    trainedOnly: true,
    modifiers: [{ feat: "magical-aptitude", value: 2 }],
    everyTask: devices.NEVER_TAKE_10,
    checkRetry: devices.ACTIVATION.retry,
    noAid: "Only the item's user may make this check, so no one can aid it.",
  },
  {
    useWand: task({
      name: "Use a wand",
      keywords: "staff spell trigger cast",
      dc: [20],
      ...devices.ACTIVATION,
      fields: { lockedOut: false },
      outcome: (roll) => (roll.success ? { id: "success", text: "Uses the wand or staff." } : devices.failure(roll)),
    }),

    useScroll: task({
      name: "Use a scroll",
      keywords: "spell completion cast",
      inputs: { casterLevel: number("Scroll's caster level", { min: 1, max: 40, default: 1 }) },
      dc: [20, { input: "casterLevel" }],
      bonus: devices.SCROLL_SYNERGIES,
      notes: [
        {
          reason:
            "The scroll must be deciphered first. It needs an ability score of 10 + the spell's level, real or emulated.",
        },
      ],
      ...devices.ACTIVATION,
      fields: { lockedOut: false },
      outcome: (roll) =>
        roll.success ? { id: "success", text: "Casts the spell from the scroll." } : devices.failure(roll),
    }),

    activateBlindly: devices.activateBlindly,
    decipher: devices.decipher(minutes(1)),
    emulateClassFeature: devices.emulateClassFeature,
    emulateAbilityScore: devices.emulateAbilityScore,
    emulateRace: devices.emulateRace,
    emulateAlignment: devices.emulateAlignment,
  },
);
