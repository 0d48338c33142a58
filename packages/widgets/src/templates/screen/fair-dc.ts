import { percent } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import type { LiveScreen } from "./live-screen.ts";

const chanceCell = (chance: number): TemplateResult => html`
  <td>
    <span>${percent(chance)}</span>
    <svg class="bar" aria-hidden="true"><rect class="good" width="${chance * 100}%" height="100%"></rect></svg>
  </td>`;

function dcButton(view: LiveScreen, dc: number): TemplateResult {
  const isSet = view.check?.inputs.dc === dc;
  return html`<button part="button" aria-label="DC ${dc}" aria-pressed=${isSet} @click=${() => view.enter({ dc: isSet ? undefined : dc })}>${dc}</button>`;
}

export function fairDcChart(view: LiveScreen): unknown {
  if (!view.fairDcs) return "";
  const { caption, dcs, groups, canSet } = view.fairDcs;
  return html`
    <table class="fair" part="chart">
      <caption>${caption}</caption>
      <thead><tr><th scope="col">DC</th>${dcs.map((dc) => html`<th scope="col">${canSet ? dcButton(view, dc) : dc}</th>`)}</tr></thead>
      <tbody>${groups.map(({ name, chances }) => html`<tr><th scope="row">${name}</th>${chances.map(chanceCell)}</tr>`)}</tbody>
    </table>`;
}
