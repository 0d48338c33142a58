// What stands in for a widget that has nothing to draw. The page's own fallback content stays in view.
import type { RulesetId } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { LoadError, MissingSkillError } from "../../base/errors.ts";
import { rulesetName } from "../../base/names.ts";
import { retryLoads } from "../../loading/load-once.ts";
import { plainButton } from "./buttons.ts";
import { errorAlert } from "./messages.ts";

export const placeholder: TemplateResult = html`
  <div class="card" part="card" aria-busy="true"><small>Loading…</small><slot></slot></div>`;

export const retryButton: TemplateResult = html`<button part="button" @click=${retryLoads}>Try again</button>`;

export function failure(error: Error, borrow?: (rulesetId: RulesetId) => void): TemplateResult {
  const [other] = error instanceof MissingSkillError ? error.foundIn : [];
  return html`
    <div class="card" part="card">
      ${errorAlert(error.message)}
      ${error instanceof LoadError ? retryButton : ""}
      ${other && borrow ? plainButton(`Use ${rulesetName(other)} here`, () => borrow(other)) : ""}
      <slot></slot>
    </div>`;
}
