import * as identifying from "../common/helpers/identifying.ts";
import { identifies, perceived, unlessPerceived } from "../common/helpers/identifying.ts";
import {
  DM_SETS_TIME,
  defineSkill,
  flag,
  freeRetry,
  minutes,
  NO_ACTION,
  noRetry,
  number,
  passOrFail,
  task,
} from "../engine/authoring.ts";
import { powerLevel } from "./helpers/power-level.ts";
import { rules } from "./rules.ts";

const ownDiscipline = flag("A psion's own discipline");

const AT_A_GLANCE = {
  time: NO_ACTION,
  retry: noRetry(),
  outcomes: identifying.IDENTIFY_OUTCOMES,
  outcome: identifies("the power"),
};

export const {
  skill,
  identifyManifesting,
  identifyEffect,
  identifyAfterSave,
  identifyMaterial,
  identifyAura,
  identifyTattoo,
  addressStone,
  drawDiagram,
  understandStrange,
} = defineSkill(
  rules,
  {
    id: "psicraft",
    ability: "int",
    trainedOnly: true,
    modifiers: [{ feat: "psionic-affinity", value: 2 }, { synergy: "knowledge:psionics" }],
    everyTask: {
      inputs: { ownDiscipline },
      bonus: [{ input: "ownDiscipline", value: 2 }],
    },
    gaps: ["Some powers call for a Psicraft check of their own, and their descriptions are not among the sources."],
  },
  {
    identifyManifesting: task({
      name: "Identify a power being manifested",
      summary:
        "If you sense its display or see an effect, you can name the power on a DC of 15 plus its level. You get one try.",
      keywords: "recognize display",
      involves: { reaction: true },
      inputs: { powerLevel, perceived: perceived("Senses its display or sees an effect") },
      dc: [15, { input: "powerLevel" }],
      blocked: unlessPerceived("The power's display must be sensed, or some effect of it seen."),
      combat: true,
      ...AT_A_GLANCE,
    }),

    identifyEffect: task({
      name: "Identify a power in effect",
      summary:
        "If you can see or detect what a power is doing, you can name it on a DC of 20 plus its level. You get one try.",
      keywords: "active ongoing in place",
      inputs: { powerLevel, perceived: perceived("Sees or detects its effects") },
      dc: [20, { input: "powerLevel" }],
      blocked: unlessPerceived("The power's effects must be seen or detected."),
      ...AT_A_GLANCE,
    }),

    identifyAfterSave: task({
      name: "Identify a power after saving",
      summary:
        "Once you have rolled a save against a power aimed at you, you can name it on a DC of 25 plus its level. You get one try.",
      keywords: "saving throw targeted",
      involves: { reaction: true },
      inputs: { powerLevel, ownDiscipline },
      example: { ownDiscipline: true },
      dc: [25, { input: "powerLevel" }],
      notes: [{ reason: "Only the power's target can try, once the saving throw is rolled." }],
      combat: true,
      ...AT_A_GLANCE,
    }),

    identifyMaterial: task({
      name: "Identify material made by psionics",
      summary: "You can tell which power made or shaped a thing on a DC of 20 plus the power's level. You get one try.",
      keywords: "created shaped metacreativity",
      inputs: { powerLevel },
      dc: [20, { input: "powerLevel" }],
      ...AT_A_GLANCE,
      outcome: identifies("the power that made or shaped it"),
    }),

    identifyAura: task({
      name: "Tell an aura's discipline",
      summary:
        "While using detect psionics, you can tell the discipline of one aura in sight. The DC is 15 plus the power's level, or 15 plus half the manifester level if it comes from no power.",
      keywords: "detect psionics item",
      inputs: {
        fromPower: flag("The aura is a power's", { default: true }),
        powerLevel: { ...powerLevel, onlyIf: { fromPower: [true] } },
        manifesterLevel: number("Manifester level", { min: 1, max: 40, default: 1, onlyIf: { fromPower: [false] } }),
        perceived: perceived("Sees the item or creature"),
      },
      dc: [15, { input: "powerLevel" }, { input: "manifesterLevel", label: "Half the manifester level", per: 2 }],
      blocked: unlessPerceived("The item or creature must be in sight."),
      notes: [{ reason: "Needs detect psionics, and one check for each item or creature." }],
      time: NO_ACTION,
      retry: freeRetry("Yes, while detect psionics lasts."),
      outcomes: identifying.IDENTIFY_OUTCOMES,
      outcome: identifies("the aura's discipline"),
    }),

    identifyTattoo: task({
      name: "Identify a psionic tattoo",
      summary: "A minute's study and a DC 25 check tell you what a psionic tattoo does. You get one try.",
      dc: [25],
      time: minutes(1),
      retry: noRetry(),
      outcomes: identifying.IDENTIFY_OUTCOMES,
      outcome: identifies("the tattoo"),
    }),

    addressStone: task({
      name: "Address a power stone",
      summary: "Learning what a power stone holds has a DC of 15 plus the power's level.",
      keywords: "read decipher identify",
      inputs: { powerLevel },
      dc: [15, { input: "powerLevel" }],
      bonus: [{ synergy: "use-psionic-device" }],
      solo: true,
      time: DM_SETS_TIME,
      retry: freeRetry(),
      outcomes: { failure: "Learns nothing", success: "Learns its powers" },
      outcome: passOrFail("Learns which powers the stone holds.", "Learns nothing from the stone."),
    }),

    drawDiagram: {
      ...identifying.drawDiagram("strengthens psionic dimensional anchor on a summoned creature"),
      name: "Draw a psionic binding diagram",
    },
    understandStrange: { ...identifying.understandStrange, name: "Understand a strange psionic effect" },
  },
);
