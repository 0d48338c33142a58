import type { Attempt, Breakdown, Line } from "@skillwright/core";
import { numeral, signed, toKebabCase } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import type { LabelledCheck } from "../../views/check/read-check.ts";
import type { CheckView } from "../../views/check/view.ts";
import type { Form } from "../../views/form/form.ts";
import type { Panel } from "../parts/card.ts";
import { fieldGrid } from "../parts/fields.ts";
import type { FormActions } from "../parts/live.ts";
import { bulletList } from "../parts/messages.ts";

/** How a table's figures read: a bonus has a sign, and a DC or a distance starts from a plain number. */
interface Reading {
  readonly isPlain?: boolean;
  readonly unit?: string;
}

export function linesTable(
  form: Form,
  title: string,
  { total, lines }: Breakdown,
  { isPlain, unit }: Reading = {},
): TemplateResult {
  const figure = (value: number, hasSign: boolean): string =>
    form.inUnits(`${hasSign ? signed(Number(value.toFixed(2))) : numeral(value)}${unit ? ` ${unit}` : ""}`);
  const row = ({ label, value, cite, suppressedBy }: Line, index: number): TemplateResult => html`
    <tr>
      <th scope="row">${form.inUnits(label)}<small>${cite}${suppressedBy ? `. Does not stack with ${suppressedBy}.` : ""}</small></th>
      <td>${suppressedBy ? html`<s>${signed(value)}</s>` : figure(value, !isPlain || index > 0)}</td>
    </tr>`;
  return html`
    <table>
      <caption>${title}</caption>
      <tbody>${lines.map(row)}</tbody>
      <tfoot><tr><th scope="row">Total</th><td>${figure(total, !isPlain)}</td></tr></tfoot>
    </table>`;
}

export const notesList = (form: Form, notes: readonly string[]): unknown =>
  bulletList([...new Set(notes)].map((note) => form.inUnits(note)));

function stepsTables(view: CheckView, attempt: Attempt): TemplateResult[] {
  const result = view.result?.outcome ? view.result : attempt.resolve({ die: 10, opponentDie: 10 });
  return [...new Set(result.steps.map(({ unit }) => unit))].map((unit) => {
    const lines = result.steps.filter((step) => step.unit === unit);
    const total = lines.reduce((sum, { value }) => sum + value, 0);
    return linesTable(view, `On a total of ${numeral(result.total)}`, { total, lines }, { isPlain: unit !== "", unit });
  });
}

function refusedTakes(attempt: Attempt): string[] {
  if (attempt.blocked) return [];
  return ([10, 20] as const).flatMap((number) => {
    const { blocked } = attempt.take(number);
    return blocked ? `No taking ${number}: ${blocked.reason} (${blocked.cite})` : [];
  });
}

/** Every number of a check, line by line, with its source. */
export function breakdown(view: CheckView): unknown {
  const { attempt, conceal } = view;
  if (!attempt) return "There is no check to explain until the error is corrected.";
  const { bonus, dc, otherDc, opponent, roller, task } = attempt;
  const own = linesTable(view, roller === "actor" ? "Bonus" : "The opponent's bonus", bonus);
  if (conceal) return [own, notesList(view, refusedTakes(attempt))];
  const ignored = view.ignored.map(
    (name) => `The attribute "${toKebabCase(name)}" is ignored: this task and ruleset do not use it.`,
  );
  const otherTitle = roller === "actor" ? "DC to beat the opponent" : "The task's own DC";
  return [
    own,
    dc && linesTable(view, "DC", dc, { isPlain: true }),
    otherDc && linesTable(view, otherTitle, otherDc, { isPlain: true }),
    opponent && linesTable(view, "The opponent's bonus", opponent),
    stepsTables(view, attempt),
    notesList(view, [...attempt.notes, ...refusedTakes(attempt), `The rule: ${task.cite}.`, ...ignored]),
  ];
}

/** The breakdown of one of several checks, which the reader picks. */
export function pickedBreakdown(view: CheckView & FormActions, all: readonly LabelledCheck[]): TemplateResult {
  const checks = all.filter(({ attempt }, index) => attempt !== all[index - 1]?.attempt);
  const shown = Math.min(checks.length - 1, Number(view.entries.get("row")?.value ?? 0));
  const rows = checks.map(({ label }, index) => ({ id: `${index}`, label }));
  const hasPicker = checks.length > 1 && !view.conceal;
  return html`
    ${hasPicker ? fieldGrid(view, [{ name: "row", kind: "choice", label: "Row", rows, value: `${shown}` }]) : ""}
    ${breakdown({ ...view, attempt: checks[shown]?.attempt, result: undefined })}`;
}

export const breakdownPanel = (content: () => unknown): Panel => ({ part: "breakdown", title: "Breakdown", content });
