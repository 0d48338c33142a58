import { numeral, signed } from "../base/format.ts";
import type { Touches } from "./calculator.ts";
import { average, stats } from "./stats.ts";

/** A week's work at a trade. The untrained earn by the day, and the general answer covers them. */
export const wages: Touches = {
  headline(_, attempt) {
    const gp = average(attempt, (outcome) => outcome.gp);
    return gp ? [`${numeral(gp)} gp a week, on average`, `At ${signed(attempt.bonus.total)}.`] : undefined;
  },

  figure(view, attempt) {
    const [worst, usual, best] = [1, 10, 20].map((die) => `${attempt.resolve({ die }).outcome.gp} gp`) as [
      string,
      string,
      string,
    ];
    return worst === best ? undefined : stats(view, { "Worst week": worst, "Take 10": usual, "Best week": best });
  },
};
