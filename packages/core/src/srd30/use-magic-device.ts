import * as devices from "../common/devices.ts";
import { DM_SETS_TIME, defineSkill, optionalNumber, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const {
  skill,
  activateBlindly,
  emulateSpellAbility,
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
    exclusiveTo: ["bard", "rogue"],
    everyTask: devices.NEVER_TAKE_10,
    checkRetry: devices.ACTIVATION.retry,
  },
  {
    activateBlindly: devices.activateBlindly,

    emulateSpellAbility: task({
      name: "Use a wand or scroll",
      keywords: "emulate spell ability staff cast",
      inputs: {
        scroll: devices.scroll,
        casterLevel: optionalNumber("Scroll's caster level", { min: 1, max: 40, onlyIf: { scroll: [true] } }),
      },
      dc: [20],
      bonus: devices.SYNERGIES_IF_SCROLL,
      ...devices.ACTIVATION,
      notes: [
        ...devices.EMULATION.notes,
        {
          when: ({ inputs }) => inputs.scroll,
          reason:
            "A scroll must be deciphered first. Below its caster level, the user needs a caster level check; failing that, a DC 5 Wisdom check, on which a natural 1 fails, avoids a mishap (3.5 SRD, Scrolls).",
        },
      ],
      fields: { casterLevel: 0, casterLevelDc: 0, lockedOut: false },
      outcome(roll) {
        if (!roll.success) return devices.failure(roll);
        const casterLevel = roll.margin;
        const { scroll, casterLevel: needed = 0 } = roll.inputs;
        if (casterLevel >= needed) {
          return {
            id: "success",
            text: `Can use the ${scroll ? "scroll" : "item"}, as a caster of level ${casterLevel}.`,
            casterLevel,
          };
        }
        const text = `Can try the scroll as a caster of level ${casterLevel}, with a DC ${needed + 1} caster level check.`;
        return { id: "caster-level-check", text, casterLevel, casterLevelDc: needed + 1 };
      },
    }),

    decipher: devices.decipher(DM_SETS_TIME),
    emulateClassFeature: devices.emulateClassFeature,
    emulateAbilityScore: devices.emulateAbilityScore,
    emulateRace: devices.emulateRace,
    emulateAlignment: devices.emulateAlignment,
  },
);
