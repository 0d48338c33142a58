import {
  DM_SETS_TIME,
  flag,
  minutes,
  noRetry,
  number,
  type Outcomes,
  passOrFail,
  type Rule,
  task,
} from "../../engine/authoring.ts";

// What Spellcraft and Psicraft have in common.

export const IDENTIFY_OUTCOMES: Outcomes = { failure: "Cannot identify it", success: "Identifies it" };

export const identifies = (what: string) => passOrFail(`Identifies ${what}.`, `Cannot identify ${what}.`);

export const perceived = (label: string) => flag(label, { default: true });

export const unlessPerceived = (reason: string): Rule[] => [{ when: ({ inputs }) => !inputs.perceived, reason }];

export const drawDiagram = (purpose: string) =>
  task({
    name: "Draw a binding diagram",
    summary: `Drawing takes 10 minutes and a DC 20 check, which the DM rolls in secret. A sound diagram helps dimensional anchor hold what you summon.`,
    keywords: "dimensional anchor summoning circle",
    dc: [20],
    secret: true,
    time: minutes(10),
    retry: noRetry(),
    outcomes: { failure: "Flawed diagram", success: "Sound diagram" },
    outcome: passOrFail(`Draws a sound diagram, which ${purpose}.`, "Draws a flawed diagram."),
  });

export const understandStrange = task({
  name: "Understand a strange effect",
  summary: "Making sense of a strange or unique effect is DC 30 at the least, as the DM decides. You get one try.",
  keywords: "unique unusual",
  inputs: { dc: number("DC", { min: 30, max: 200, default: 30, hint: "At least 30, as the DM decides." }) },
  dc: [{ input: "dc", label: "Set by the DM" }],
  time: DM_SETS_TIME,
  retry: noRetry(),
  outcomes: { failure: "Cannot understand it", success: "Understands it" },
  outcome: passOrFail("Understands the effect.", "Cannot make sense of the effect."),
});
