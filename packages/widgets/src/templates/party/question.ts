// A paste's grid, whose headings are the answers.

import type { Answer } from "@skillwright/core/stat-block";
import { html, type TemplateResult } from "lit";
import type { Choice, QuestionView } from "../../views/editor/questions.ts";
import type { LiveForm } from "../parts/live.ts";

export type Answering = (questionId: string, answer: Answer) => void;

export function question(form: LiveForm, asked: QuestionView, give: Answering): TemplateResult {
  const { id, prompt, advice, corner, columns, others, rows, allRows } = asked;
  const button = ({ answer, label, isChosen }: Choice): TemplateResult =>
    html`<button part="button" aria-pressed=${isChosen} @click=${() => give(id, answer)}>${label}</button>`;
  const row = ([name, ...cells]: readonly string[]): TemplateResult => html`
    <tr>
      <th scope="row"><span>${name}</span></th>
      ${columns.map(({ isChosen }, place) => html`<td class=${isChosen ? "chosen" : ""}><span>${cells[place]}</span></td>`)}
    </tr>`;
  const isWhole = allRows && form.isOpen(allRows.panel);
  const rowsButton = allRows
    ? html`
      <button class="quiet" part="button" aria-expanded=${Boolean(isWhole)} @click=${() => form.setOpen(allRows.panel, !isWhole)}>
        ${isWhole ? "Fewer rows" : `All ${allRows.count} rows`}
      </button>`
    : "";
  return html`
    <div class="asked ${asked.isWaiting ? "waiting" : ""}" part="notice" role="group" aria-label=${prompt} tabindex="-1">
      <p><b>${prompt}</b> <small role="status">${advice}</small></p>
      <div class="columns-in-doubt">
        <table>
          <thead><tr><td>${corner}</td>${columns.map((column) => html`<th scope="col">${button(column)}</th>`)}</tr></thead>
          <tbody>${rows.map(row)}</tbody>
        </table>
      </div>
      <div class="row">${others.map(button)}${rowsButton}</div>
    </div>`;
}
