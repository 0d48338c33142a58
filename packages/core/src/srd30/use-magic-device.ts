import { ACTIVATION, EMULATION, failure } from "../common/helpers/activation.ts";
import { scroll } from "../common/helpers/scroll.ts";
import * as devices from "../common/use-magic-device.ts";
import {
  costlyRetry,
  DM_SETS_TIME,
  defineSkill,
  number,
  optionalNumber,
  type Situation,
  type Time,
  task,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const time: Time = { text: "Part of the standard action that activates the item", rounds: 1 };

export const {
  skill,
  emulateSpellAbility,
  casterLevelCheck,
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
    solo: true,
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
            "The scroll must be deciphered first. If its level is above yours, “Make a scroll's caster level check” comes next.",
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

    casterLevelCheck: task({
      name: "Make a scroll's caster level check",
      summary:
        "If the caster level that you emulated is below the scroll's, roll the die and add that level, not your skill. The DC is 1 above the scroll's caster level. If you fail, a DC 5 Wisdom check avoids a mishap.",
      dcName: "a caster level check",
      cite: "3.5 SRD, Scrolls",
      example: { emulatedLevel: 3, casterLevel: 9 },
      inputs: {
        emulatedLevel: number("Emulated level", { max: 200, hint: "The result of the skill check, less 20." }),
        casterLevel: number("Scroll's caster level", { keywords: "caster level, CL", min: 1, max: 40, default: 1 }),
      },
      onlyOwnTerms: true,
      dc: [1, { input: "casterLevel" }],
      bonus: [{ input: "emulatedLevel" }],
      blocked: [
        { when: ({ inputs }: Situation) => inputs.helpers !== 0, reason: "No one can aid a caster level check." },
      ],
      automatic: [
        {
          when: ({ inputs }) => inputs.emulatedLevel >= inputs.casterLevel,
          reason: "A caster of the scroll's own level or higher needs no check.",
        },
      ],
      time,
      retry: costlyRetry("Yes, after emulating the spell again, but each failure risks a mishap."),
      fields: { wisdomDc: 0 },
      outcomes: { failure: "Risks a mishap", success: "Casts the spell" },
      outcome: ({ success }) =>
        success
          ? { id: "success", text: "Casts the spell from the scroll." }
          : {
              id: "failure",
              text: "Does not cast the spell, and needs a DC 5 Wisdom check to avoid a mishap.",
              wisdomDc: 5,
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
