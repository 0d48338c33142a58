import type { Attempt } from "@skillwright/core";
import { numeral, progressAfter, toName, type Work } from "@skillwright/core/internal";
import { html, type LitElement, type TemplateResult } from "lit";
import { NO_DICE } from "../../check/dice.ts";
import type { CheckView, InputValues } from "../../check/view.ts";
import { figures } from "../../parts/figures.ts";

/** The weeks that are over. Their progress is an input of the form. */
interface Past {
  readonly job: string;
  readonly periods: number;
  readonly wastedGp: number;
  /** The progress before the first of them. */
  readonly startedAt: number;
}

/** Another item, price or progress is another job. Other tools or helpers are not. */
function jobOf({ task, attempt }: CheckView, work: Work, changes: InputValues = {}): string {
  const inputs: InputValues = { ...attempt?.inputs, ...changes };
  const facts = [...task.main, work.progressInput].map((name) => inputs[name]);
  return JSON.stringify([task.id, work.periodName(inputs), facts]);
}

/** Carries progress and waste from one week's check to the next. */
export class WorkLog {
  readonly #host: LitElement;
  #past: Past | undefined;

  constructor(host: LitElement) {
    this.#host = host;
  }

  #pastOf(view: CheckView): Past | undefined {
    const { long } = view.task;
    return long?.kind === "work" && this.#past?.job === jobOf(view, long) ? this.#past : undefined;
  }

  isUnderWay(view: CheckView): boolean {
    return this.#pastOf(view) !== undefined;
  }

  /** The tally so far, with the way on. There is none before the first roll. */
  render(view: CheckView, { task, inputs }: Attempt): TemplateResult | undefined {
    const work = task.long?.kind === "work" ? task.long : undefined;
    const past = this.#pastOf(view);
    const outcome = view.result?.outcome;
    if (!work || !(past || outcome) || view.isLocked(work.progressInput)) return undefined;
    const stint = outcome && work.stintOf(outcome);
    const period = work.periodName(inputs);
    const progress = progressAfter(work, inputs, stint?.gained ?? 0);
    const now: Past = {
      job: jobOf(view, work, { [work.progressInput]: progress }),
      periods: (past?.periods ?? 0) + 1,
      wastedGp: (past?.wastedGp ?? 0) + (stint?.wastedGp ?? 0),
      startedAt: past?.startedAt ?? Number(inputs[work.progressInput]),
    };
    const goesOn = stint !== undefined && stint.finishRounds === undefined;
    const press = (): void => {
      this.#past = goesOn ? now : undefined;
      view.enter({ [work.progressInput]: goesOn ? progress : now.startedAt, ...NO_DICE });
      // This button now waits for the next roll, and the focus must not be lost with it.
      this.#host.renderRoot.querySelector<HTMLElement>(".roll")?.focus();
    };
    const tally = figures(view, {
      [toName(period)]: numeral(now.periods),
      Progress: `${numeral(progress)} ${work.unit}`,
      Wasted: `${numeral(now.wastedGp)} gp`,
    });
    return html`
      <div class="answer">
        <div>${tally}</div>
        <button part="button" ?disabled=${!stint} @click=${press}>${stint && !goesOn ? "Start again" : `Next ${period}`}</button>
      </div>`;
  }
}
