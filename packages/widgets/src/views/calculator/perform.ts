import { type Attempt, averageAmount } from "@skillwright/core";
import { numeral, own } from "@skillwright/core/internal";
import { beforeRoll } from "../check/headline.ts";
import { average, outcomeChart } from "../form/figure.ts";
import type { Calculator } from "./calculator.ts";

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
export const calculator: Calculator = {
  headline(_view, attempt) {
    if (!earnsPay(attempt)) return undefined;
    return { title: `${averagePay(attempt)} a day, on average`, detail: beforeRoll(attempt).detail };
  },

  figures({ task }, attempt) {
    if (!earnsPay(attempt)) return undefined;
    return [outcomeChart(attempt, ({ id, pay }) => (pay ? `${own(task.outcomes, id)}: ${pay}` : "Earns nothing"))];
  },
};
