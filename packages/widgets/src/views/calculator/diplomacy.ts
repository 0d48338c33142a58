import type { Attempt } from "@skillwright/core";
import { percent } from "@skillwright/core/internal";
import { beforeRoll } from "../check/headline.ts";
import { average, outcomeChart } from "../form/figure.ts";
import type { Calculator } from "./calculator.ts";

const shiftsAttitude = ({ task }: Attempt): boolean => "shift" in task.fields;

/** The chance of each attitude that a talk can end in. */
export const calculator: Calculator = {
  headline(_view, attempt) {
    if (!shiftsAttitude(attempt)) return undefined;
    const better = average(attempt, ({ shift }) => Number(shift) > 0);
    const worse = average(attempt, ({ shift }) => Number(shift) < 0);
    const risk = worse ? `${percent(worse)} to worsen it. ` : "";
    return { title: `${percent(better)} chance to improve the attitude`, detail: risk + beforeRoll(attempt).detail };
  },

  figures(_view, attempt) {
    if (!shiftsAttitude(attempt)) return undefined;
    return [outcomeChart(attempt, ({ attitude, shift }) => `${shift ? "Becomes" : "Stays"} ${attitude}`)];
  },
};
