import * as identifying from "../common/helpers/identifying.ts";
import { spellLevel } from "../common/helpers/spell-level.ts";
import * as lore from "../common/spellcraft.ts";
import {
  choice,
  costlyRetry,
  defineSkill,
  FULL_ROUND,
  hours,
  minutes,
  NO_ACTION,
  noRetry,
  passOrFail,
  type Rule,
  type Standing,
  task,
} from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const school = choice(
  "Spell's school",
  { other: "Any other", specialty: ["Specialty school", 2], prohibited: ["Prohibited school", -5] },
  { hint: "Matters only to a specialist wizard." },
);

const mayBeWizard = ({ character }: Standing): boolean => character.level("wizard") > 0 || character.classes.size === 0;

const NOT_PROHIBITED: Rule[] = [
  {
    when: ({ inputs }) => inputs.school === "prohibited",
    reason: "A specialist can neither learn nor prepare a spell of a prohibited school.",
  },
];

export const {
  skill,
  identifyCasting,
  identifyEffect,
  identifyAfterSave,
  identifyMaterial,
  identifyAura,
  identifyWard,
  identifyPotion,
  decipher,
  learn,
  prepareBorrowed,
  drawDiagram,
  understandStrange,
  castFireUnderwater,
} = defineSkill(
  rules,
  {
    id: "spellcraft",
    ability: "int",
    trainedOnly: true,
    modifiers: [{ feat: "magical-aptitude", value: 2 }, { synergy: "knowledge:arcana" }],
    everyTask: {
      inputs: { school },
      reads: ["classes"],
      bonus: [{ input: "school", condition: "for a wizard", when: mayBeWizard }],
      notes: [
        {
          when: (setup) => setup.inputs.school !== "other" && !setup.character.level("wizard"),
          reason: (setup) =>
            mayBeWizard(setup)
              ? "No class was given, so this assumes a specialist wizard."
              : "Only a wizard specializes in a school, so the school changes nothing.",
          assumes: (setup) => (mayBeWizard(setup) ? "a specialist wizard" : undefined),
        },
      ],
    },
    gaps: ["A few spells call for a Spellcraft check of their own. Those are left to the DM: see the spell."],
  },
  {
    identifyCasting: { ...lore.identifyCasting, time: NO_ACTION },
    identifyEffect: { ...lore.identifyEffect, time: NO_ACTION },

    identifyAfterSave: task({
      name: "Identify a spell after saving",
      summary:
        "Once you have rolled a save against a spell aimed at you, you can name it on a DC of 25 plus its level. You get one try.",
      example: { spellLevel: 0 },
      keywords: "saving throw targeted",
      involves: { reaction: true },
      inputs: { spellLevel },
      dc: [25, { input: "spellLevel" }],
      notes: [{ reason: "Only the spell's target can try, once the saving throw is rolled." }],
      combat: true,
      time: NO_ACTION,
      retry: noRetry(),
      outcomes: identifying.IDENTIFY_OUTCOMES,
      outcome: identifying.identifies("the spell"),
    }),

    identifyMaterial: { ...lore.identifyMaterial, time: NO_ACTION },
    identifyAura: { ...lore.identifyAura, time: NO_ACTION },
    identifyWard: { ...lore.identifyWard, time: NO_ACTION },

    identifyPotion: task({
      name: "Identify a potion",
      summary: "A minute's study and a DC 25 check tell you what a potion does. You get one try.",
      dc: [25],
      time: minutes(1),
      retry: noRetry(),
      outcomes: identifying.IDENTIFY_OUTCOMES,
      outcome: identifying.identifies("the potion"),
    }),

    decipher: { ...lore.decipher, time: FULL_ROUND },
    learn: {
      ...lore.learn,
      summary:
        "In 8 hours, a wizard learns a spell from a book or scroll on a DC of 15 plus its level, with +2 in a specialty school. After a failure, that spell must wait for another rank in this skill.",
      blocked: NOT_PROHIBITED,
      notes: [
        {
          when: ({ inputs }) => inputs.school === "specialty",
          reason: "A specialist's +2 to learn the spell counts once.",
        },
      ],
      time: hours(8),
    },
    prepareBorrowed: {
      ...lore.prepareBorrowed,
      blocked: NOT_PROHIBITED,
      time: { text: "Part of preparing spells", rounds: 0 },
    },
    drawDiagram: identifying.drawDiagram("lets dimensional anchor be cast on the magic circle"),
    understandStrange: identifying.understandStrange,

    castFireUnderwater: task({
      name: "Cast a fire spell underwater",
      summary:
        "Fire magic works underwater only after a check with a DC of 20 plus the spell's level. It then makes steam in place of flame.",
      keywords: "steam aquatic spell-like",
      involves: { casting: true },
      cite: "3.5 SRD, Underwater Combat",
      inputs: { spellLevel },
      dc: [20, { input: "spellLevel" }],
      notes: [{ reason: "The water's surface blocks a fire spell, even after a success." }],
      combat: true,
      solo: true,
      time: { text: "Part of casting the spell", rounds: 0 },
      retry: costlyRetry("Only with another casting."),
      outcomes: { failure: "No effect", success: "The spell works" },
      outcome: passOrFail("The spell works, with a bubble of steam in place of fire.", "The spell has no effect."),
    }),
  },
);
