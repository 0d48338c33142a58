import { type Attempt, check } from "@skillwright/core";
import { html } from "lit";
import { numeral } from "../../base/format.ts";
import type { Design, View } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator, type Touches } from "../../parts/calculator.ts";
import { headline } from "../../parts/headline.ts";
import { oddsChart } from "../../parts/odds-chart.ts";
import { average, stats } from "../../parts/stats.ts";
import { wages } from "../../parts/wages.ts";

type Work = Readonly<Record<"progressSp" | "remainingSp" | "days" | "materialsGp", number>>;

/** The days that the whole job takes on a 10 each time. The last period may end early, so the rules work it out. */
function daysTaking10({ task, inputs, actor }: View, attempt: Attempt): number | undefined {
  const take = attempt.take(10);
  if (take.blocked || !take.success) return undefined;
  const { progressSp, remainingSp, days } = take.outcome as unknown as Work;
  const periods = Math.ceil(remainingSp / progressSp - 1e-9);
  if (!Number.isFinite(periods)) return undefined;
  const earlierProgressSp = (attempt.inputs.earlierProgressSp as number) + periods * progressSp;
  const last = check(task, { ...inputs, earlierProgressSp }, actor).resolve({ die: 10 }).outcome;
  return periods * days + (last.days as number);
}

function duration(days: number): string {
  const [amount, unit] = days < 7 ? [days, "day"] : [days / 7, "week"];
  return `${numeral(Math.round(amount * 10) / 10 || amount)} ${unit}${amount === 1 ? "" : "s"}`;
}

const project: Touches = {
  headline(view, attempt) {
    const days = daysTaking10(view, attempt);
    const cost = numeral(average(attempt, ({ materialsGp }) => materialsGp));
    const [chance, figures] = headline(view, attempt);
    return days
      ? [`${duration(days)} and ${cost} gp`, `That is taking 10. Rolling has a ${chance}. ${figures}`]
      : undefined;
  },

  figure: (view, attempt) =>
    html`${oddsChart(view, attempt)}${stats(view, {
      Materials: `${numeral(average(attempt, ({ materialsGp }) => materialsGp))} gp`,
      "Average progress": `${numeral(average(attempt, ({ progressSp }) => progressSp))} sp`,
      "Average waste": `${numeral(average(attempt, ({ ruinedGp }) => ruinedGp))} gp`,
    })}`,
};

/** How many weeks an item takes to make, and what it costs. */
export class CraftCalculator extends SkillWidget {
  static override design: Design = {
    skill: "craft",
    draw: (view) =>
      calculator(view, "remainingSp" in view.task.fields ? project : "gp" in view.task.fields ? wages : {}),
  };
}
