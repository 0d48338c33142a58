import type { Calculator } from "./calculator.ts";
import { triesChart, triesHeadline } from "./repeated-tries.ts";

/** Whether a lock opens, and how long that takes. */
export const calculator: Calculator = {
  exampleActor: { bonus: 9 },
  headline: ({ task }, attempt) => triesHeadline(attempt, task.general ? "Succeeds" : "Opens"),
  figures: (_view, attempt) => triesChart(attempt),
};
