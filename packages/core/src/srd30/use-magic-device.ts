import { ACTIVATION, EMULATION, failure } from "../common/helpers/activation.ts";
import { scroll } from "../common/helpers/scroll.ts";
import * as devices from "../common/use-magic-device.ts";
import { DM_SETS_TIME, defineSkill, optionalNumber, type Time, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const time: Time = { text: "Part of the standard action that activates the item", rounds: 1 };

export const {
  skill,
  emulateSpellAbility,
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
    exclusiveTo: ["bard", "rogue"],
    everyTask: devices.NEVER_TAKE_10,
    checkRetry: ACTIVATION.retry,
  },
  {
    emulateSpellAbility: task({
      name: "Use a wand or scroll",
      summary:
        "A DC 20 check lets you use a wand or scroll as though its spell were on your class's list. Your caster level counts as 20 below your result, and a scroll above that level needs a caster level check too.",
      keywords: "emulate spell ability staff cast",
      inputs: {
        scroll,
        casterLevel: optionalNumber("Scroll's caster level", {
          keywords: "caster level, CL",
          min: 1,
          max: 40,
          onlyIf: { scroll: [true] },
        }),
      },
      dc: [20],
      bonus: devices.SYNERGIES_IF_SCROLL,
      ...ACTIVATION,
      time,
      notes: [
        ...EMULATION.notes,
        {
          when: ({ inputs }) => inputs.scroll,
          reason:
            "The scroll must be deciphered first. After a failed caster level check, a DC 5 Wisdom check avoids a mishap, and a natural 1 fails (3.5 SRD, Scrolls).",
          inPrint: true,
        },
      ],
      fields: { casterLevel: 0, casterLevelDc: 0, lockedOut: false },
      outcomes: {
        "locked-out": "Locked for a day",
        failure: "No response",
        "caster-level-check": "Needs caster level check",
        success: "Works",
      },
      outcome(roll) {
        if (!roll.success) return failure(roll);
        const casterLevel = roll.margin;
        const { scroll, casterLevel: needed } = roll.inputs;
        if (!scroll) return { id: "success", text: "Uses the wand.", casterLevel };
        if (needed === undefined) {
          const text = `Counts as a caster of level ${casterLevel}. A scroll above that level needs a caster level check.`;
          return { id: "success", text, casterLevel };
        }
        if (casterLevel >= needed) return { id: "success", text: "Casts the spell from the scroll.", casterLevel };
        const text = `Can try the scroll as a caster of level ${casterLevel}, with a DC ${needed + 1} caster level check.`;
        return { id: "caster-level-check", text, casterLevel, casterLevelDc: needed + 1 };
      },
    }),

    activateBlindly: { ...devices.activateBlindly, time },
    decipher: devices.decipher(DM_SETS_TIME),
    emulateClassFeature: { ...devices.emulateClassFeature, time },
    emulateAbilityScore: { ...devices.emulateAbilityScore, time },
    emulateRace: { ...devices.emulateRace, time },
    emulateAlignment: { ...devices.emulateAlignment, time },
  },
);
