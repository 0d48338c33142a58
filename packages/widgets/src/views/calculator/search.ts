import type { Calculator } from "./calculator.ts";
import { triesChart, triesHeadline } from "./repeated-tries.ts";

/** Whether a search finds something, and how long that takes. */
export const calculator: Calculator = {
  headline: (_view, attempt) => triesHeadline(attempt, "Finds it"),
  figures: (_view, attempt) => triesChart(attempt),
};
