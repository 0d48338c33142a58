import { type Result, resultText } from "@skillwright/core";
import { numeral } from "@skillwright/core/internal";
import { html } from "lit";
import type { CheckView } from "../../views/check/view.ts";
import { twoSheets } from "../parts/icons.ts";
import type { FormActions } from "../parts/live.ts";

/** Offered once there is a roll to copy. */
export function copyButton(view: CheckView & FormActions): unknown {
  const { attempt, result, conceal, skill } = view;
  if (!attempt || !result) return "";
  const copy = (): void =>
    view.copy(
      view.inUnits(conceal ? `${skill.name}: ${numeral(result.total)}` : resultText(attempt, result as Result)),
    );
  return html`<button class="icon" part="button" aria-label="Copy result" title="Copy result" @click=${copy}>${twoSheets}</button>`;
}

export const copyStatus = (view: CheckView): unknown =>
  html`<small class="copied" role="status">${view.context.reader.news}</small>`;
