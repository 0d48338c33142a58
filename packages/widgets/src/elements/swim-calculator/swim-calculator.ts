import { html } from "lit";
import { percent } from "../../base/format.ts";
import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator, type Touches } from "../../parts/calculator.ts";
import { headline } from "../../parts/headline.ts";
import { oddsChart } from "../../parts/odds-chart.ts";
import { average, stats } from "../../parts/stats.ts";

const CHECKS = [3, 5, 10];

const sinking: Touches = {
  headline(view, attempt) {
    const risk = average(attempt, ({ underwater }) => underwater);
    const [chance, figures] = headline(view, attempt);
    return [risk ? `${percent(risk)} risk of sinking` : "No risk of sinking", `${chance}. ${figures}`];
  },

  figure(view, attempt) {
    const risk = average(attempt, ({ underwater }) => underwater);
    const risks = CHECKS.map((checks) => [`Risk in ${checks} tries`, percent(1 - (1 - risk) ** checks)]);
    return html`${oddsChart(view, attempt)}${risk ? stats(view, Object.fromEntries(risks)) : ""}`;
  },
};

/** Whether a swimmer makes headway, and the risk of sinking. */
export class SwimCalculator extends SkillWidget {
  static override design: Design = {
    skill: "swim",
    example: { bonus: 2 },
    draw: (view) => calculator(view, view.task.id === "swim.swim" ? sinking : {}),
  };
}
