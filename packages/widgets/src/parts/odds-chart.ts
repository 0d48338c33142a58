import type { Attempt, Outcome } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { percent } from "../base/format.ts";
import type { View } from "../base/view.ts";

export interface Bar {
  label: string;
  chance: number;
  readonly good?: boolean;
}

export const bars = (view: View, rows: readonly Bar[]): TemplateResult => html`
  <div class="chart" part="chart">${rows.map(
    ({ label, chance, good }) => html`
      <b>${percent(chance)}</b>
      <svg class=${good ? "good" : ""} aria-hidden="true"><rect width="${chance * 100}%" height="100%"></rect></svg>
      <span>${view.say(label)}</span>`,
  )}</div>`;

const FIGURE = /\d[\d,.]*\d|\d/g;

/** The best outcome first. Those whose words differ only in their figures share a bar: "Earns 4–13 gp." */
export function byOutcome(attempt: Attempt, words: (outcome: Outcome) => string): Bar[] {
  const { success = 1, outcomes } = attempt.odds();
  const worstFirst = attempt.roller === "actor" ? outcomes : [...outcomes].reverse();
  const groups = new Map<string, Bar & { readonly lowest: string[] }>();
  let below = 0;
  for (const { outcome, chance } of worstFirst) {
    const text = words(outcome);
    const key = outcome.id + text.replace(FIGURE, "");
    const group = groups.get(key) ?? {
      label: "",
      chance: 0,
      good: below + 1e-9 >= 1 - success,
      lowest: text.match(FIGURE) ?? [],
    };
    const lowest = [...group.lowest];
    group.label = text.replace(FIGURE, (figure) => [...new Set([lowest.shift(), figure])].join("–"));
    group.chance += chance;
    below += chance;
    groups.set(key, group);
  }
  return [...groups.values()].reverse();
}

export const oddsChart = (view: View, attempt: Attempt): TemplateResult =>
  bars(
    view,
    byOutcome(attempt, ({ text }) => text),
  );
