import type { Actor, Attempt } from "@skillwright/core";
import { percent } from "@skillwright/core/internal";
import { html } from "lit";
import type { CheckView } from "../../check/view.ts";
import type { Headline } from "../../parts/answer.ts";
import { average, figures } from "../../parts/figures.ts";
import { beforeRoll } from "../../parts/headline.ts";
import { oddsChart } from "../../parts/odds-chart.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";

const SWIM = "swim.swim";
const TRIES = [3, 5, 10];

const riskOfSinking = (attempt: Attempt): number => average(attempt, ({ underwater }) => underwater);

/** Whether a swimmer makes headway, and the risk of sinking. */
export class SwimCalculator extends SkillCheck {
  protected override exampleActor(): Actor {
    return { bonus: 2 };
  }

  protected override ownHeadline({ task }: CheckView, attempt: Attempt): Headline | undefined {
    if (task.id !== SWIM) return undefined;
    const risk = riskOfSinking(attempt);
    const { title, detail } = beforeRoll(attempt);
    return { title: `${risk ? percent(risk) : "No"} risk of sinking`, detail: `${title}. ${detail}` };
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    const risk = view.task.id === SWIM && riskOfSinking(attempt);
    if (!risk) return undefined;
    const risks = TRIES.map((tries) => [`Risk in ${tries} tries`, percent(1 - (1 - risk) ** tries)]);
    return html`${oddsChart(view, attempt)}${figures(view, Object.fromEntries(risks))}`;
  }
}
