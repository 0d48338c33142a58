import type { Calculator } from "./calculator.ts";
import { wagesFigures, wagesHeadline } from "./wages.ts";

/** What a week at a profession earns. */
export const calculator: Calculator = {
  headline: (_view, attempt) => wagesHeadline(attempt),
  figures: (_view, attempt) => wagesFigures(attempt),
};
