import { numeral, percent } from "@skillwright/core/internal";
import { html, svg, type TemplateResult } from "lit";
import { type Chart, type Named, roundedShares, type Share } from "../../views/form/figure.ts";
import type { Form } from "../../views/form/form.ts";

const FAINTEST = 0.35;

/** The best share is the fullest green and the worst the fullest red. Those between fade toward the middle. */
function strengthOf(share: Share, shares: readonly Share[]): number {
  const alike = shares.filter(({ isGood }) => Boolean(isGood) === Boolean(share.isGood));
  const steps = share.isGood ? alike.indexOf(share) : alike.length - 1 - alike.indexOf(share);
  return 1 - ((1 - FAINTEST) * steps) / Math.max(1.5, alike.length - 1);
}

const toneOf = ({ isGood }: Share): string => (isGood ? "good" : "bad");

/** Chances that add up to 100%, the best first, as one bar and its legend. */
function stackedBar(form: Form, all: readonly Share[]): TemplateResult {
  const shares = roundedShares(all);
  const startOf = (index: number): number => shares.slice(0, index).reduce((sum, { chance }) => sum + chance, 0);
  const segment = (share: Share, x: number, width: number): TemplateResult =>
    svg`<rect class=${toneOf(share)} fill-opacity=${strengthOf(share, shares)} x="${x * 100}%" width="${width * 100}%" height="100%"></rect>`;
  return html`
    <div class="chart" part="chart">
      <svg class="bar" aria-hidden="true">${shares.map((share, index) => segment(share, startOf(index), share.chance))}</svg>
      <ul>${shares.map(
        (share) =>
          html`<li><svg aria-hidden="true">${segment(share, 0, 1)}</svg><b>${numeral(share.chance * 100)}%</b> <span>${form.inUnits(share.label)}</span></li> `,
      )}</ul>
    </div>`;
}

/** Chances that stand each on its own, a bar for each. */
const separateBars = (form: Form, shares: readonly Share[]): TemplateResult => html`
  <ul class="bars" part="chart">${shares.map(
    (share) => html`
      <li>
        <b>${percent(share.chance)}</b>
        <svg class="bar" aria-hidden="true"><rect class=${toneOf(share)} width="${share.chance * 100}%" height="100%"></rect></svg>
        <span>${form.inUnits(share.label)}</span>
      </li>`,
  )}</ul>`;

/** A few figures side by side, each under its name. */
export const namedFigures = (form: Form, named: Named): TemplateResult =>
  html`<dl part="figure">${Object.entries(named).map(
    ([name, text]) => html`<div><dt>${name}</dt><dd>${form.inUnits(text)}</dd></div>`,
  )}</dl>`;

export function chart(form: Form, given: Chart): TemplateResult {
  switch (given.is) {
    case "shares":
      return stackedBar(form, given.shares);
    case "bars":
      return separateBars(form, given.shares);
    case "named":
      return namedFigures(form, given.named);
    case "note":
      return html`<small>${given.words}</small>`;
  }
}
