import { type Attempt, check } from "@skillwright/core";
import { count, numeral } from "@skillwright/core/internal";
import { html } from "lit";
import type { CheckView } from "../../check/view.ts";
import { caveatIf, type Described, joined, type Wishes } from "../../describe/description.ts";
import { type Field, inputField } from "../../form/field.ts";
import type { Headline } from "../../parts/answer.ts";
import { visibleInputs } from "../../parts/check-fields.ts";
import { average, figures } from "../../parts/figures.ts";
import { beforeRoll } from "../../parts/headline.ts";
import { oddsChart } from "../../parts/odds-chart.ts";
import { wagesFigure, wagesHeadline } from "../../parts/wages.ts";
import { SkillCheck } from "../skill-check/skill-check.ts";
import { WorkLog } from "./work-log.ts";

const isProject = ({ task }: Attempt): boolean => task.long?.kind === "work";

/** The days that the whole job takes on a 10 each time. The last period may end early, so the rules work it out. */
function daysTaking10({ task, inputs, actor }: CheckView, attempt: Attempt): number | undefined {
  const take = attempt.take(10);
  if (take.blocked || !take.success) return undefined;
  const { progressSp, remainingSp, days } = take.outcome;
  const periods = Math.ceil(Number(remainingSp) / Number(progressSp) - 1e-9);
  if (!Number.isFinite(periods)) return undefined;
  const earlierProgressSp = Number(attempt.inputs.earlierProgressSp) + periods * Number(progressSp);
  const last = check(task, { ...inputs, earlierProgressSp }, actor).resolve({ die: 10 }).outcome;
  return periods * Number(days) + Number(last.days);
}

function duration(days: number): string {
  const [amount, unit] = days < 7 ? [days, "day"] : [days / 7, "week"];
  return count(Math.round(amount * 10) / 10 || amount, unit);
}

const averageOf = (attempt: Attempt, field: string): string => numeral(average(attempt, (outcome) => outcome[field]));

/** How many weeks an item takes to make, and what it costs. */
export class CraftCalculator extends SkillCheck {
  readonly #log = new WorkLog(this);

  protected override ownHeadline(view: CheckView, attempt: Attempt): Headline | undefined {
    if (!isProject(attempt)) return wagesHeadline(attempt);
    const days = daysTaking10(view, attempt);
    if (!days) return undefined;
    const { title, detail } = beforeRoll(attempt);
    const rest = this.#log.isUnderWay(view) ? "to go" : `and ${averageOf(attempt, "materialsGp")} gp`;
    return {
      title: `${duration(days)} ${rest}`,
      detail: `That is taking 10. Rolling has a ${title}. ${detail}`,
    };
  }

  /** @internal */
  protected override describeView(view: CheckView, wishes: Wishes): Described {
    const caveat = "The snippet starts from the progress so far, without the tally of time and waste.";
    return joined(super.describeView(view, wishes), caveatIf(this.#log.isUnderWay(view), caveat));
  }

  /** Progress that has been carried on stays in view, so that it cannot pass unseen into another job. */
  protected override ownFields(view: CheckView, usual: Field[]): Field[] {
    const { long } = view.task;
    if (long?.kind !== "work" || !view.entries.has(long.progressInput)) return usual;
    const progress = visibleInputs(view).filter(({ name }) => name === long.progressInput);
    return [...usual, ...progress.map(inputField)];
  }

  protected override ownFigure(view: CheckView, attempt: Attempt): unknown {
    if (!isProject(attempt)) return wagesFigure(view, attempt);
    const tally = this.#log.render(view, attempt);
    if (tally) return html`${oddsChart(view, attempt)}${tally}`;
    return html`${oddsChart(view, attempt)}${figures(view, {
      Materials: `${averageOf(attempt, "materialsGp")} gp`,
      "Average progress": `${averageOf(attempt, "progressSp")} sp`,
      "Average waste": `${averageOf(attempt, "ruinedGp")} gp`,
    })}`;
  }
}
