import * as forging from "../common/forgery.ts";
import { defineSkill, noRetry, opposedTask } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = noRetry("Usually not.");

export const { skill, forge, detect } = defineSkill(
  rules,
  {
    id: "forgery",
    secret: true,
    ability: "int",
    checkRetry: RETRY,
    gaps: ["The entry is cut off in its retry rule, so the rest of that rule and any special cases are missing."],
  },
  {
    forge: opposedTask({
      ...forging.FORGE,
      inputs: forging.forgerInputs,
      opposed: { who: "Reader", skill: "forgery", terms: forging.READER_TERMS },
      bonus: forging.FORGER_TERMS,
      blocked: [forging.NO_SAMPLE],
      notes: [{ reason: "The check waits until someone examines the document." }],
      retry: RETRY,
    }),
    detect: opposedTask({
      ...forging.DETECT,
      inputs: forging.documentInputs,
      bonus: forging.READER_TERMS,
      retry: RETRY,
    }),
  },
);
