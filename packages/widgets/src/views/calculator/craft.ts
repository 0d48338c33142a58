import type { Attempt } from "@skillwright/core";
import { count, numeral } from "@skillwright/core/internal";
import { visibleInputs } from "../check/fields.ts";
import { beforeRoll } from "../check/headline.ts";
import { inputField } from "../form/field.ts";
import { average, outcomeChart } from "../form/figure.ts";
import type { Calculator } from "./calculator.ts";
import { wagesFigures, wagesHeadline } from "./wages.ts";
import { isWorkUnderWay, workTally } from "./work-log.ts";

const isProject = ({ task }: Attempt): boolean => task.long?.kind === "work";

/** The days that the whole job takes on a 10 each time. The last period may end early, so the rules work it out. */
function daysTaking10(attempt: Attempt): number | undefined {
  const take = attempt.take(10);
  if (take.blocked || !take.success) return undefined;
  const { progressSp, remainingSp, days } = take.outcome;
  const periods = Math.ceil(Number(remainingSp) / Number(progressSp) - 1e-9);
  if (!Number.isFinite(periods)) return undefined;
  const earlierProgressSp = Number(attempt.inputs.earlierProgressSp) + periods * Number(progressSp);
  const last = attempt.withInputs({ earlierProgressSp }).resolve({ die: 10 }).outcome;
  return periods * Number(days) + Number(last.days);
}

function duration(days: number): string {
  const [amount, unit] = days < 7 ? [days, "day"] : [days / 7, "week"];
  return count(Math.round(amount * 10) / 10 || amount, unit);
}

const averageOf = (attempt: Attempt, field: string): string => numeral(average(attempt, (outcome) => outcome[field]));

/** How many weeks an item takes to make, and what it costs. */
export const calculator: Calculator = {
  headline(view, attempt) {
    if (!isProject(attempt)) return wagesHeadline(attempt);
    const days = daysTaking10(attempt);
    if (!days) return undefined;
    const { title, detail } = beforeRoll(attempt);
    const rest = isWorkUnderWay(view) ? "to go" : `and ${averageOf(attempt, "materialsGp")} gp`;
    return { title: `${duration(days)} ${rest}`, detail: `That is taking 10. Rolling has a ${title}. ${detail}` };
  },

  // Progress that has been carried on stays in view, so that it cannot pass unseen into another job.
  fields(view, usual) {
    const { long } = view.task;
    if (long?.kind !== "work" || !view.entries.has(long.progressInput)) return usual;
    const progress = visibleInputs(view).filter(({ name }) => name === long.progressInput);
    return [...usual, ...progress.map(inputField)];
  },

  figures(view, attempt) {
    if (!isProject(attempt)) return wagesFigures(attempt);
    const named = {
      Materials: `${averageOf(attempt, "materialsGp")} gp`,
      "Average progress": `${averageOf(attempt, "progressSp")} sp`,
      "Average waste": `${averageOf(attempt, "ruinedGp")} gp`,
    };
    return [outcomeChart(attempt), workTally(view, attempt) ?? { is: "named", named }];
  },
};
