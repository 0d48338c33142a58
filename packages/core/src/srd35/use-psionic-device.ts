import * as activation from "../common/helpers/activation.ts";
import { ACTIVATION, activates, failure, USER_ONLY, withSynergies } from "../common/helpers/activation.ts";
import {
  ABILITY_NAMES,
  choice,
  costlyRetry,
  defineSkill,
  flag,
  freeRetry,
  minutes,
  number,
  passOrFail,
  task,
} from "../engine/authoring.ts";
import { powerLevel } from "./helpers/power-level.ts";
import { rules } from "./rules.ts";

const powerStone = flag("The item is a power stone");
const STONE_SYNERGY = [{ synergy: "psicraft" }];
const SYNERGY_IF_STONE = [{ synergy: "psicraft", input: "powerStone" }] as const;

const withStoneSynergy = withSynergies({ powerStone }, SYNERGY_IF_STONE);

/** Where the two skills are merged, only its name tells a task from its twin in Use Magic Device. */
const psionic = <D extends { readonly name: string }>(draft: D): D => ({
  ...draft,
  name: `${draft.name} for a psionic item`,
});

export const {
  skill,
  useDorje,
  useStone,
  activateBlindly,
  addressStone,
  emulateClassFeature,
  emulateAbilityScore,
  emulateRace,
  emulateAlignment,
} = defineSkill(
  rules,
  {
    id: "use-psionic-device",
    ability: "cha",
    trainedOnly: true,
    modifiers: [{ feat: "psionic-affinity", value: 2 }],
    everyTask: { noTake10: [{ reason: "Psionic devices are too unpredictable for taking 10 or 20." }] },
    checkRetry: ACTIVATION.retry,
    noAid: USER_ONLY,
    gaps: ["The sources give the damage of brainburn, but not its other effects."],
  },
  {
    useDorje: task({
      name: "Use a dorje",
      summary:
        "A DC 20 check lets you use a dorje as though its power were on your class's list. Fail with a natural 1, and the item will not work for you for a day.",
      keywords: "power trigger manifest",
      dc: [20],
      ...ACTIVATION,
      ...activates("Uses the dorje, or other power trigger item."),
    }),

    useStone: task({
      name: "Use a power stone",
      summary:
        "Using a stone that you have addressed has a DC of 20 plus its manifester level. You also need an ability score of 10 plus the power's level, real or emulated.",
      keywords: "power completion manifest",
      inputs: { manifesterLevel: number("Stone's manifester level", { min: 1, max: 40, default: 1 }) },
      dc: [20, { input: "manifesterLevel" }],
      bonus: STONE_SYNERGY,
      notes: [
        {
          reason:
            "The stone must be addressed first. It needs an ability score of 10 + the power's level, real or emulated.",
        },
      ],
      ...ACTIVATION,
      ...activates("Manifests the power from the stone."),
    }),

    activateBlindly: withStoneSynergy(
      task({
        ...activation.BLIND_ACTIVATION,
        name: "Activate a psionic item blindly",
        summary:
          "A DC 25 check sets off an item whose command you do not know, with +2 if you have done so before. Miss by 10 or more and brainburn deals you 1d4 damage for each level of the power.",
        keywords: "command thought brainburn",
        inputs: {
          activatedBefore: activation.activatedBefore,
          powerLevel: { ...powerLevel, hint: "Sets the damage of brainburn." },
        },
        notes: [{ reason: "The user must wave the item or otherwise act as if to activate it." }],
        retry: costlyRetry(
          "Yes, but failing by 10 causes brainburn, and a natural 1 that fails locks the item for a day.",
        ),
        fields: { brainburn: false, damage: "", lockedOut: false },
        outcomes: { brainburn: "Brainburn", ...activation.ACTIVATION_OUTCOMES },
        outcome(roll) {
          if (roll.success) return { id: "success", text: "The item activates." };
          if (roll.margin > -10) return failure(roll);
          const damage = `${roll.inputs.powerLevel}d4`;
          const text = `Suffers brainburn for ${damage} damage, on top of any from manifesting a stone's power.`;
          return { ...failure(roll, text), id: "brainburn", brainburn: true, damage };
        },
      }),
    ),

    addressStone: task({
      name: "Address a power stone",
      summary: "Learning what a power stone holds takes a minute. The DC is 25 plus the power's level.",
      keywords: "read decipher identify",
      inputs: { powerLevel },
      dc: [25, { input: "powerLevel" }],
      bonus: STONE_SYNERGY,
      time: minutes(1),
      retry: freeRetry("Yes. Addressing does not activate the stone, so a natural 1 does not lock it."),
      outcomes: { failure: "Learns nothing", success: "Learns its powers" },
      outcome: passOrFail("Learns which powers the stone holds.", "Learns nothing from the stone."),
    }),

    emulateClassFeature: withStoneSynergy(psionic(activation.emulateClassFeature)),
    emulateAbilityScore: withSynergies(
      { powerStone: { ...powerStone, default: true } },
      SYNERGY_IF_STONE,
    )(psionic(activation.emulateAbilityScore(choice("Ability", ABILITY_NAMES, { default: "int" })))),
    emulateRace: withStoneSynergy(psionic(activation.emulateRace)),
    emulateAlignment: withStoneSynergy(psionic(activation.emulateAlignment)),
  },
);
