// The line in which any check is typed, with what was not understood and what else it may mean.
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { rollButton, toggleButton } from "../parts/buttons.ts";
import { typedValue } from "../parts/controls.ts";
import { smallNotice } from "../parts/messages.ts";
import type { LiveScreen } from "./live-screen.ts";

function readingSwitches({ readings, reading, question, ask }: LiveScreen): unknown {
  if (readings.length < 2) return "";
  const switches = readings.map((each, place) =>
    toggleButton(each.label, each === reading, () => ask({ ...question, place })),
  );
  return html`<div class="chip-list" role="group" aria-label="Which check is meant">${switches}</div>`;
}

export function askLine(view: LiveScreen): TemplateResult {
  const { question, check, warnings } = view;
  // A sandboxed frame forbids submitting a form.
  const rollOnEnter = ({ key, isComposing }: KeyboardEvent): void => {
    if (key === "Enter" && !isComposing) view.rollForAll();
  };
  return html`
    <div class="ask">
      <div class="box text">
        <input name="request" part="input" autocomplete="off" autocapitalize="none" enterkeyhint="go" aria-label="Any check"
          placeholder="Any check: climb a brick wall" .value=${live(question.text ?? "")}
          @keydown=${rollOnEnter} @input=${(event: Event) => view.ask({ text: typedValue(event) })}>
      </div>
      ${rollButton(check?.roll.rows.length ? () => view.rollForAll() : undefined, check?.take ? `Take ${check.take}` : "Roll")}
    </div>
    ${warnings.map(smallNotice)}
    ${readingSwitches(view)}`;
}
