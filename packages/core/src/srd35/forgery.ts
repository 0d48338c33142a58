import * as forging from "../common/forgery.ts";
import { defineSkill, flag, noRetry, opposedTask, type TermSpec } from "../engine/authoring.ts";
import { onlyBarbarian } from "./helpers/literacy.ts";
import { rules } from "./rules.ts";

const RETRY = noRetry("Usually not: each reader gets one check against each document.");

const suspicious = flag("Reader has cause for doubt", {
  hint: "The document goes against orders or known facts, or asks a sacrifice.",
});

const READER_TERMS: TermSpec<typeof forging.documentInputs & { suspicious: typeof suspicious }>[] = [
  ...forging.READER_TERMS,
  { input: "suspicious", label: "Cause for doubt", value: 2, type: "circumstance" },
];

export const { skill, forge, detect } = defineSkill(
  rules,
  {
    id: "forgery",
    secret: true,
    ability: "int",
    modifiers: [{ feat: "deceitful", value: 2 }],
    everyTask: {
      inputs: { illiterate: flag("Illiterate in the language") },
      blocked: [
        {
          when: ({ inputs }) => inputs.illiterate,
          reason: "Making or detecting a forgery needs reading and writing in its language.",
        },
      ],
      notes: [
        {
          when: (setup) => onlyBarbarian(setup) && !setup.inputs.illiterate,
          reason: "Assumes that this barbarian has learned to read and write.",
          assumes: "a literate barbarian",
        },
      ],
    },
    checkRetry: RETRY,
  },
  {
    forge: opposedTask({
      ...forging.FORGE,
      inputs: {
        ...forging.forgerInputs,
        suspicious,
        noMaterials: flag("No materials or light", { upToCharacter: "With materials and light" }),
      },
      opposed: { who: "Reader", skill: "forgery", terms: READER_TERMS },
      bonus: forging.FORGER_TERMS,
      blocked: [
        forging.NO_SAMPLE,
        {
          when: ({ inputs }) => inputs.noMaterials,
          reason: "A forger needs the right writing materials, wax for any seal, and light to see by.",
        },
      ],
      notes: [{ reason: "The check waits until someone examines the document, and then stands for every reader." }],
      retry: RETRY,
    }),

    detect: opposedTask({
      ...forging.DETECT,
      inputs: { ...forging.documentInputs, suspicious },
      bonus: READER_TERMS,
      notes: [
        {
          reason: "The forger rolls only once for each document: use the same result for every reader.",
          explainsTarget: true,
        },
      ],
      retry: RETRY,
    }),
  },
);
