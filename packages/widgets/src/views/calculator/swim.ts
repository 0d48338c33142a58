import type { Attempt } from "@skillwright/core";
import { percent } from "@skillwright/core/internal";
import { beforeRoll } from "../check/headline.ts";
import { average, outcomeChart } from "../form/figure.ts";
import type { Calculator } from "./calculator.ts";

const SWIM = "swim.swim";
const TRIES = [3, 5, 10];

const riskOfSinking = (attempt: Attempt): number => average(attempt, ({ underwater }) => underwater);

/** Whether a swimmer makes headway, and the risk of sinking. */
export const calculator: Calculator = {
  exampleActor: { bonus: 2 },

  headline({ task }, attempt) {
    if (task.id !== SWIM) return undefined;
    const risk = riskOfSinking(attempt);
    const { title, detail } = beforeRoll(attempt);
    return { title: `${risk ? percent(risk) : "No"} risk of sinking`, detail: `${title}. ${detail}` };
  },

  figures({ task }, attempt) {
    const risk = task.id === SWIM && riskOfSinking(attempt);
    if (!risk) return undefined;
    const risks = TRIES.map((tries) => [`Risk in ${tries} tries`, percent(1 - (1 - risk) ** tries)]);
    return [outcomeChart(attempt), { is: "named", named: Object.fromEntries(risks) }];
  },
};
