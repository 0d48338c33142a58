import { costlyRetry, flag, number, type Time, task } from "../engine/authoring.ts";
import {
  PERFORMANCE_FIELDS,
  PERFORMANCE_OUTCOMES,
  POOR_VENUE,
  performance,
  performanceTiers,
  prosperousCity,
  ROUTINE_DC,
} from "./helpers/performance.ts";

export const instrument = {
  inputs: {
    masterworkInstrument: flag("Masterwork instrument", {
      hint: "Counts where the performance uses it.",
      keywords: "masterwork",
      personal: true,
      upToCharacter: true,
    }),
  },
  bonus: [{ input: "masterworkInstrument", value: 2, type: "circumstance" }],
} as const;

export const AUDIENCE_REMEMBERS = costlyRetry("Yes, but each failure before this audience adds 2 to the DC.");

export const earning = (time: Time) =>
  task({
    name: "Perform for pay",
    summary:
      "A result of 10 earns 1d10 cp a day. In a prosperous city, 15 earns 1d10 sp, 20 earns 3d10 sp, 25 earns 1d6 gp and 30 earns 3d6 gp. Each earlier flop before the same audience raises these DCs by 2.",
    dcName: "a routine performance",
    keywords: "busk earn play instrument tips money audience song music",
    inputs: {
      earlierFailures: number("Earlier failures", { max: 50, hint: "Before this same audience." }),
      ...instrument.inputs,
      prosperousCity,
    },
    dc: [
      { id: "base", label: "A routine performance", value: ROUTINE_DC },
      { input: "earlierFailures", value: 2 },
    ],
    notes: [
      { when: ({ inputs }) => inputs.earlierFailures > 0, reason: "Earlier failures raise the DC of every tier." },
      POOR_VENUE,
    ],
    time,
    retry: AUDIENCE_REMEMBERS,
    fields: PERFORMANCE_FIELDS,
    tiers: performanceTiers,
    outcomes: PERFORMANCE_OUTCOMES,
    outcome: performance,
  });
