import type { Attempt, Outcome } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import type { Form } from "../form/form.ts";

/** A few figures side by side, each under its name. */
export const figures = (form: Form, named: Readonly<Record<string, string>>): TemplateResult =>
  html`<dl part="figure">${Object.entries(named).map(
    ([name, text]) => html`<div><dt>${name}</dt><dd>${form.inUnits(text)}</dd></div>`,
  )}</dl>`;

/** The average of a figure over all outcomes. For a flag, that is its chance. */
export const average = (attempt: Attempt, figure: (outcome: Outcome) => unknown): number =>
  attempt.odds().outcomes.reduce((sum, { outcome, chance }) => sum + chance * Number(figure(outcome) ?? 0), 0);
