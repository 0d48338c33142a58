import { type Attempt, averageAmount } from "@skillwright/core";
import { numeral } from "../../base/format.ts";
import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator, type Touches } from "../../parts/calculator.ts";
import { headline } from "../../parts/headline.ts";
import { bars, byOutcome } from "../../parts/odds-chart.ts";
import { average } from "../../parts/stats.ts";

const COINS = ["gp", "sp", "cp"];

function averagePay(attempt: Attempt): string {
  const gp = average(attempt, ({ pay }) => {
    const { value, unit } = averageAmount(pay as string);
    return value / 10 ** COINS.indexOf(unit);
  });
  const coin = gp >= 1 ? 0 : gp >= 0.1 ? 1 : 2;
  return `${numeral(gp * 10 ** coin)} ${COINS[coin]}`;
}

const earnings: Touches = {
  headline: (view, attempt) => [`${averagePay(attempt)} a day, on average`, headline(view, attempt)[1]],
  figure: (view, attempt) =>
    bars(
      view,
      byOutcome(attempt, ({ id, pay }) => (pay ? `${id}: ${pay}` : "Earns nothing")),
    ),
};

/** What a day of performing earns. */
export class PerformCalculator extends SkillWidget {
  static override design: Design = {
    skill: "perform",
    draw: (view) => calculator(view, "pay" in view.task.fields ? earnings : {}),
  };
}
