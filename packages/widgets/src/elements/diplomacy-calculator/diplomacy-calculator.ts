import { percent } from "../../base/format.ts";
import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator, type Touches } from "../../parts/calculator.ts";
import { headline } from "../../parts/headline.ts";
import { bars, byOutcome } from "../../parts/odds-chart.ts";
import { average } from "../../parts/stats.ts";

const attitudes: Touches = {
  headline(view, attempt) {
    const better = average(attempt, ({ shift }) => (shift as number) > 0);
    const worse = average(attempt, ({ shift }) => (shift as number) < 0);
    const risk = worse ? `${percent(worse)} to worsen it. ` : "";
    return [`${percent(better)} chance to improve the attitude`, risk + headline(view, attempt)[1]];
  },

  figure: (view, attempt) =>
    bars(
      view,
      byOutcome(attempt, ({ attitude, shift }) => `${shift ? "Becomes" : "Stays"} ${attitude}`),
    ),
};

/** The chance of each attitude that a talk can end in. */
export class DiplomacyCalculator extends SkillWidget {
  static override design: Design = {
    skill: "diplomacy",
    draw: (view) => calculator(view, "shift" in view.task.fields ? attitudes : {}),
  };
}
