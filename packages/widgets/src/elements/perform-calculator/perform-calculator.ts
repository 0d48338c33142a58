import { type Attempt, averageAmount } from "@skillwright/core";
import { numeral, own } from "@skillwright/core/internal";
import type { CheckView } from "../../check/view.ts";
import type { Headline } from "../../parts/answer.ts";
import { average } from "../../parts/figures.ts";
import { beforeRoll } from "../../parts/headline.ts";
import { outcomeShares, stackedBar } from "../../parts/odds-chart.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";

/** Each is worth ten of the next. */
const COINS = ["gp", "sp", "cp"];

const earnsPay = ({ task }: Attempt): boolean => "pay" in task.fields;

function averagePay(attempt: Attempt): string {
  const gp = average(attempt, ({ pay }) => {
    const { value, unit } = averageAmount(String(pay));
    return value / 10 ** COINS.indexOf(unit);
  });
  const amounts = COINS.map((coin, index) => ({ coin, amount: gp * 10 ** index }));
  const shown = amounts.find(({ amount }) => amount >= 1) ?? { coin: "cp", amount: gp * 100 };
  return `${numeral(shown.amount)} ${shown.coin}`;
}

/** What a day of performing earns. */
export class PerformCalculator extends SkillCheck {
  protected override ownHeadline(_view: CheckView, attempt: Attempt): Headline | undefined {
    if (!earnsPay(attempt)) return undefined;
    return { title: `${averagePay(attempt)} a day, on average`, detail: beforeRoll(attempt).detail };
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    if (!earnsPay(attempt)) return undefined;
    const shares = outcomeShares(attempt, ({ id, pay }) =>
      pay ? `${own(view.task.outcomes, id)}: ${pay}` : "Earns nothing",
    );
    return stackedBar(view, shares);
  }
}
