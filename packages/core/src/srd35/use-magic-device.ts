import { ACTIVATION, activates, USER_ONLY } from "../common/helpers/activation.ts";
import * as devices from "../common/use-magic-device.ts";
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
    checkRetry: ACTIVATION.retry,
    noAid: USER_ONLY,
  },
  {
    useWand: task({
      name: "Use a wand",
      summary:
        "A DC 20 check lets you use a wand or staff as though its spell were on your class's list. Fail with a natural 1, and the item will not work for you for a day.",
      keywords: "staff spell trigger cast activate",
      dc: [20],
      ...ACTIVATION,
      ...activates("Uses the wand or staff."),
    }),

    useScroll: task({
      name: "Use a scroll",
      summary:
        "Casting from a scroll that you have deciphered has a DC of 20 plus its caster level. You also need an ability score of 10 plus the spell's level, real or emulated.",
      keywords: "spell completion cast",
      inputs: {
        casterLevel: number("Scroll's caster level", { keywords: "caster level, CL", min: 1, max: 40, default: 1 }),
      },
      dc: [20, { input: "casterLevel" }],
      bonus: [{ synergy: "spellcraft" }, { synergy: "decipher-script" }],
      notes: [
        {
          reason:
            "The scroll must be deciphered first. It needs an ability score of 10 + the spell's level, real or emulated.",
        },
      ],
      ...ACTIVATION,
      ...activates("Casts the spell from the scroll."),
    }),

    activateBlindly: devices.activateBlindly,
    decipher: devices.decipher(minutes(1)),
    emulateClassFeature: devices.emulateClassFeature,
    emulateAbilityScore: devices.emulateAbilityScore,
    emulateRace: devices.emulateRace,
    emulateAlignment: devices.emulateAlignment,
  },
);
