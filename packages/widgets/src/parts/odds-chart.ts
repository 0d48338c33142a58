import type { Attempt, Outcome } from "@skillwright/core";
import { own, percent } from "@skillwright/core/internal";
import { html, svg, type TemplateResult } from "lit";
import type { Form } from "../form/form.ts";

export interface Share {
  readonly label: string;
  readonly chance: number;
  readonly isGood?: boolean;
}

const FAINTEST = 0.35;

/** The best share is the fullest green and the worst the fullest red. Those between fade toward the middle. */
function strengthOf(share: Share, shares: readonly Share[]): number {
  const alike = shares.filter(({ isGood }) => Boolean(isGood) === Boolean(share.isGood));
  const steps = share.isGood ? alike.indexOf(share) : alike.length - 1 - alike.indexOf(share);
  return 1 - ((1 - FAINTEST) * steps) / Math.max(1.5, alike.length - 1);
}

const toneOf = ({ isGood }: Share): string => (isGood ? "good" : "bad");

/** Chances that add up to 100%, the best first, as one bar and its legend. */
export function stackedBar(form: Form, all: readonly Share[]): TemplateResult {
  const shares = all.filter(({ chance }) => chance > 1e-12);
  const startOf = (index: number): number => shares.slice(0, index).reduce((sum, { chance }) => sum + chance, 0);
  const segment = (share: Share, x: number, width: number): TemplateResult =>
    svg`<rect class=${toneOf(share)} fill-opacity=${strengthOf(share, shares)} x="${x * 100}%" width="${width * 100}%" height="100%"></rect>`;
  return html`
    <div class="chart" part="chart">
      <svg class="bar" aria-hidden="true">${shares.map((share, index) => segment(share, startOf(index), share.chance))}</svg>
      <ul>${shares.map(
        (share) =>
          html`<li><svg aria-hidden="true">${segment(share, 0, 1)}</svg><b>${percent(share.chance)}</b> <span>${form.inUnits(share.label)}</span></li> `,
      )}</ul>
    </div>`;
}

/** Chances that stand each on its own, a bar for each. */
export const separateBars = (form: Form, shares: readonly Share[]): TemplateResult => html`
  <ul class="bars" part="chart">${shares.map(
    (share) => html`
      <li>
        <b>${percent(share.chance)}</b>
        <svg class="bar" aria-hidden="true"><rect class=${toneOf(share)} width="${share.chance * 100}%" height="100%"></rect></svg>
        <span>${form.inUnits(share.label)}</span>
      </li>`,
  )}</ul>`;

/** The chance of each outcome, the actor's best first. Outcomes with one label share a figure. */
export function outcomeShares(
  attempt: Attempt,
  labelOf = (outcome: Outcome): string => own(attempt.task.outcomes, outcome.id) ?? outcome.text,
): Share[] {
  const { success = 1, outcomes } = attempt.odds();
  const order = Object.keys(attempt.task.outcomes);
  const byDie = attempt.roller === "actor" ? outcomes.toReversed() : outcomes;
  const bestFirst = byDie.toSorted((a, b) => order.indexOf(b.outcome.id) - order.indexOf(a.outcome.id));
  const shares = new Map<string, Share>();
  let better = 0;
  for (const { outcome, chance } of bestFirst) {
    const label = labelOf(outcome);
    const share = shares.get(label) ?? { label, chance: 0, isGood: better < success - 1e-9 };
    shares.set(label, { ...share, chance: share.chance + chance });
    better += chance;
  }
  return [...shares.values()];
}

export const oddsChart = (form: Form, attempt: Attempt): TemplateResult => stackedBar(form, outcomeShares(attempt));
