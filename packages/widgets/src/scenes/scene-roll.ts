import type { SceneRoll } from "@skillwright/core/scenes";
import { html, type TemplateResult } from "lit";
import type { Form } from "../form/form.ts";
import { rollButton } from "../parts/dice-row.ts";

/** A roll that unfolds step by step. */
export interface Unfolding {
  readonly roll: SceneRoll;
  readonly shownSteps: number;
}

export interface Action {
  readonly words: string;
  run(): void;
}

export const isUnderWay = ({ roll, shownSteps }: Unfolding): boolean => shownSteps < roll.steps.length;

export function actionButtons([first, second]: readonly Action[]): TemplateResult {
  const runSecond = ({ currentTarget }: Event): void => {
    // This button may go, and the focus must not go with it.
    ((currentTarget as Element).previousElementSibling as HTMLElement).focus();
    second?.run();
  };
  return html`
    <div class="dice" part="dice">
      ${rollButton(first?.run, first?.words)}
      ${second ? html`<button part="button" @click=${runSecond}>${second.words}</button>` : ""}
    </div>`;
}

export function stepsLog(form: Form, unfolding: Unfolding | undefined): TemplateResult {
  const steps = unfolding?.roll.steps.slice(0, unfolding.shownSteps) ?? [];
  return html`
    <div class="log" part="steps" role="log" aria-label="The roll">
      <ol>${steps.map(({ text }) => html`<li>${form.inUnits(text)}</li>`)}</ol>
      ${unfolding && !isUnderWay(unfolding) ? html`<b>${form.inUnits(unfolding.roll.text)}</b>` : ""}
    </div>`;
}
