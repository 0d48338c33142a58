import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { RankGrid } from "../../views/editor/rank-grid.ts";
import type { RowGroup } from "../../views/editor/row-groups.ts";
import type { Step } from "../../views/form/reader.ts";
import { remark } from "../parts/fields.ts";
import { minus, plus } from "../parts/icons.ts";
import { followToggle, type LiveForm } from "../parts/live.ts";

function rankRow(form: LiveForm, row: RowGroup["rows"][number]): TemplateResult {
  const { name, synergy } = row;
  // A disabled button would drop the focus at the limit.
  const stepper = (verb: string, sign: TemplateResult, step: Step | undefined): TemplateResult =>
    html`<button part="button" aria-label="${verb}: ${name}" aria-disabled=${!step} @click=${() => step && form.act(step)}>${sign}</button>`;
  return html`
    <li class=${row.isMarked ? "marked" : ""}>
      <div>${name}<small class=${row.isOverLimit ? "error" : ""}>${row.about}</small></div>
      <div class="stepper">
        ${stepper("Less", minus, row.less)}
        <output aria-label="Ranks in ${name}">${row.ranks}</output>
        ${stepper("More", plus, row.more)}
      </div>
      <output class="total" aria-label="Total in ${name}" aria-live="off">${row.total}</output>
      ${synergy ? html`<small class="synergy ${synergy.isNear ? "near" : ""}">${synergy.words}</small>` : ""}
    </li>`;
}

function rankGroup(form: LiveForm, { title, limit, rows, isFolded }: RowGroup): TemplateResult {
  const list = html`
    <div class="ranks-head">
      <div>${isFolded ? "" : html`<b>${title}</b>`}<small>${limit}</small></div>
      <small aria-hidden="true">Ranks</small><small aria-hidden="true">Total</small>
    </div>
    <ul class="ranks">${repeat(
      rows,
      ({ id }) => id,
      (row) => rankRow(form, row),
    )}</ul>`;
  if (!isFolded) return html`<div>${list}</div>`;
  const marked = rows.filter(({ isMarked }) => isMarked).length;
  return html`
    <details ?open=${form.isOpen(title) || rows.some(({ isOverLimit }) => isOverLimit)} @toggle=${followToggle(form, title)}>
      <summary>${title}${marked > 0 ? ` (${marked} with ranks)` : ""}</summary>
      ${list}
    </details>`;
}

export const rankGrid = (form: LiveForm, { groups, note, hiddenRanks }: RankGrid): TemplateResult => html`
  <div class="stack rank-grid">
    <small>${note}</small>
    ${hiddenRanks ? remark(form, hiddenRanks) : ""}
    ${groups.map((group) => rankGroup(form, group))}
  </div>`;
