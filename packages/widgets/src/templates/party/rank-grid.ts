import { count, numeral } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { RankGrid, RankRow } from "../../views/editor/rank-grid.ts";
import { followToggle, type LiveForm } from "../parts/live.ts";

const OTHER_SKILLS = "other skills";

function rankRow(form: LiveForm, { id, name, ranks, others, cost, maximum = Infinity }: RankRow): TemplateResult {
  // One tap spends one point.
  const step = 1 / (cost ?? 1);
  const set = (next: number): void => form.enter({ ranks: next > 0 ? { ...others, [id]: next } : others });
  const limit = cost === undefined ? "Closed to these classes" : `At most ${numeral(maximum)}`;
  return html`
    <li>
      <div>${name}<small class=${ranks > maximum ? "error" : ""}>${maximum === Infinity ? "" : limit}</small></div>
      <div class="box">
        <button part="button" aria-label="Less: ${name}" aria-disabled=${ranks === 0} @click=${() => ranks > 0 && set(ranks - step)}>−</button>
        <output aria-label="Ranks in ${name}">${numeral(ranks)}</output>
        <button part="button" aria-label="More: ${name}" aria-disabled=${ranks >= maximum}
          @click=${() => ranks < maximum && set(Math.min(maximum, ranks + step))}>+</button>
      </div>
    </li>`;
}

const rankList = (form: LiveForm, rows: readonly RankRow[]): TemplateResult =>
  html`<ul class="list ranks">${repeat(
    rows,
    ({ id }) => id,
    (row) => rankRow(form, row),
  )}</ul>`;

function pointsLeft({ points }: RankGrid): unknown {
  if (!points)
    return html`<small>To count skill points, give an Intelligence score, and a race and classes that these rules know.</small>`;
  const { left, available } = points;
  return left < 0
    ? html`<b class="error">${count(-left, "point")} more than the ${available} allowed</b>`
    : html`<b>${left} of ${count(available, "point")} left</b>`;
}

export function rankGrid(form: LiveForm, grid: RankGrid): TemplateResult {
  const classSkills = grid.rows.filter(({ classSkill }) => classSkill);
  const others = grid.rows.filter(({ classSkill }) => !classSkill);
  const held = others.filter(({ ranks }) => ranks > 0).length;
  const otherSkills = html`
    <details ?open=${form.isOpen(OTHER_SKILLS)} @toggle=${followToggle(form, OTHER_SKILLS)}>
      <summary>Cross-class skills${held > 0 ? ` (${held} with ranks)` : ""}</summary>
      ${rankList(form, others)}
    </details>`;
  return html`
    <div class="rank-grid">
      <p class="points" role="status">${pointsLeft(grid)}</p>
      <p><b>Class skills</b></p>
      ${rankList(form, classSkills)}
      ${others.length > 0 ? otherSkills : ""}
    </div>`;
}
