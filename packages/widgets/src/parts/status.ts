// What stands in for a widget that has nothing to draw. The page's own fallback content stays in view.
import type { RulesetId } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { LoadError, MissingSkillError } from "../base/errors.ts";
import { retryLoads } from "../loading/load-once.ts";
import { rulesetName } from "../loading/rule-source.ts";

export const placeholder: TemplateResult = html`
  <div class="card" part="card" aria-busy="true"><small>Loading…</small><slot></slot></div>`;

export const retryButton: TemplateResult = html`<button part="button" @click=${retryLoads}>Try again</button>`;

export function failure(error: Error, borrow: (rulesetId: RulesetId) => void): TemplateResult {
  const [other] = error instanceof MissingSkillError ? error.foundIn : [];
  return html`
    <div class="card" part="card">
      <p class="error" part="error" role="alert">${error.message}</p>
      ${error instanceof LoadError ? retryButton : ""}
      ${other ? html`<button part="button" @click=${() => borrow(other)}>Use ${rulesetName(other)} here</button>` : ""}
      <slot></slot>
    </div>`;
}
