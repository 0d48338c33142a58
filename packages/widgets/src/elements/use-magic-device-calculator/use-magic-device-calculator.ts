import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { calculator, type Touches } from "../../parts/calculator.ts";
import { bars } from "../../parts/odds-chart.ts";
import { average } from "../../parts/stats.ts";

const risks: Touches = {
  figure(view, attempt) {
    const { success } = attempt.odds();
    if (success === undefined) return undefined;
    const mishap = average(attempt, (outcome) => outcome.mishap);
    return bars(view, [
      { label: "Works", chance: success, good: true },
      { label: "Nothing happens", chance: Math.max(0, 1 - success - mishap) },
      ...("mishap" in view.task.fields ? [{ label: "Mishap", chance: mishap }] : []),
      { label: "Locked out, counted among the failures", chance: average(attempt, ({ lockedOut }) => lockedOut) },
    ]);
  },
};

/** The chances of success, of a mishap and of being locked out of the item. */
export class UseMagicDeviceCalculator extends SkillWidget {
  static override design: Design = {
    skill: "use-magic-device",
    example: { bonus: 10 },
    draw: (view) => calculator(view, "lockedOut" in view.task.fields ? risks : {}),
  };
}
