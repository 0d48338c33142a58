import type { Attempt } from "@skillwright/core";
import { percent } from "@skillwright/core/internal";
import type { CheckView } from "../../check/view.ts";
import type { Headline } from "../../parts/answer.ts";
import { average } from "../../parts/figures.ts";
import { beforeRoll } from "../../parts/headline.ts";
import { outcomeShares, stackedBar } from "../../parts/odds-chart.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";

const shiftsAttitude = ({ task }: Attempt): boolean => "shift" in task.fields;

/** The chance of each attitude that a talk can end in. */
export class DiplomacyCalculator extends SkillCheck {
  protected override ownHeadline(_view: CheckView, attempt: Attempt): Headline | undefined {
    if (!shiftsAttitude(attempt)) return undefined;
    const better = average(attempt, ({ shift }) => Number(shift) > 0);
    const worse = average(attempt, ({ shift }) => Number(shift) < 0);
    const risk = worse ? `${percent(worse)} to worsen it. ` : "";
    return { title: `${percent(better)} chance to improve the attitude`, detail: risk + beforeRoll(attempt).detail };
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    if (!shiftsAttitude(attempt)) return undefined;
    const shares = outcomeShares(attempt, ({ attitude, shift }) => `${shift ? "Becomes" : "Stays"} ${attitude}`);
    return stackedBar(view, shares);
  }
}
