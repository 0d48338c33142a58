// A week's work at a trade. The untrained earn by the day, and the general answer covers them.
import type { Attempt } from "@skillwright/core";
import { numeral, signed } from "@skillwright/core/internal";
import type { Headline } from "../form/answer.ts";
import { average, type Chart } from "../form/figure.ts";

export function wagesHeadline(attempt: Attempt): Headline | undefined {
  const gp = average(attempt, (outcome) => outcome.gp);
  return gp
    ? { title: `${numeral(gp)} gp a week, on average`, detail: `At ${signed(attempt.bonus.total)}.` }
    : undefined;
}

export function wagesFigures(attempt: Attempt): Chart[] | undefined {
  const wageOn = (die: number): string => `${attempt.resolve({ die }).outcome.gp} gp`;
  if (!("gp" in attempt.task.fields) || wageOn(1) === wageOn(20)) return undefined;
  const usual = attempt.take(10).blocked ? "On a 10" : "Take 10";
  return [{ is: "named", named: { "Worst week": wageOn(1), [usual]: wageOn(10), "Best week": wageOn(20) } }];
}
