import type { Attempt, Breakdown, Step } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { numeral, signed } from "../base/format.ts";
import type { View } from "../base/view.ts";
import { field } from "./field.ts";
import { panelBody } from "./panel-styles.ts";

export function linesTable(view: View, title: string, { total, lines }: Breakdown, isDc = false): TemplateResult {
  const unit = (lines as readonly Partial<Step>[]).find((line) => line.unit)?.unit;
  const figure = (value: number, plain: boolean): string =>
    view.say(`${plain ? numeral(value) : signed(Number(value.toFixed(2)))}${unit ? ` ${unit}` : ""}`);
  const unsigned = isDc || Boolean(unit);
  return html`
    <table>
      <caption>${title}</caption>
      <tbody>${lines.map(
        ({ label, value, cite, suppressedBy }, index) => html`
          <tr>
            <th scope="row">${view.say(label)}<small>${cite}${suppressedBy ? `. Does not stack with ${suppressedBy}.` : ""}</small></th>
            <td>${suppressedBy ? html`<s>${signed(value)}</s>` : figure(value, unsigned && index === 0)}</td>
          </tr>`,
      )}</tbody>
      <tfoot><tr><th scope="row">Total</th><td>${figure(total, unsigned)}</td></tr></tfoot>
    </table>`;
}

export function notesList(view: View, notes: readonly string[]): unknown {
  const ignored = view.ignored.map(
    (name) => `The attribute "${name}" is ignored: this task and ruleset do not use it.`,
  );
  const all = [...new Set([...notes, ...ignored])];
  return all.length > 0 ? html`<ul>${all.map((note) => html`<li>${view.say(note)}</li>`)}</ul>` : "";
}

function stepsTables(view: View, attempt: Attempt): TemplateResult[] {
  const result = view.result?.outcome ? view.result : attempt.resolve({ die: 10, opponentDie: 10 });
  const units = new Set(result.steps.map(({ unit }) => unit));
  return [...units].map((unit) => {
    const lines = result.steps.filter((step) => step.unit === unit);
    const total = lines.reduce((sum, { value }) => sum + value, 0);
    return linesTable(view, `On a total of ${numeral(result.total)}`, { total, lines });
  });
}

/** Every number of a check, line by line, with its source. */
export function breakdown(view: View): TemplateResult {
  const { attempt, conceal } = view;
  if (!attempt) return panelBody(view, "There is no check to explain until the error is corrected.");
  const { bonus, dc, otherDc, opponent, roller, task } = attempt;
  const own = linesTable(view, roller === "actor" ? "Bonus" : "The opponent's bonus", bonus);
  if (conceal) return panelBody(view, own);
  return panelBody(view, [
    own,
    dc && linesTable(view, "DC", dc, true),
    otherDc && linesTable(view, roller === "actor" ? "DC to beat the opponent" : "The task's own DC", otherDc, true),
    opponent && linesTable(view, "The opponent's bonus", opponent),
    stepsTables(view, attempt),
    notesList(view, [...attempt.notes, `The rule: ${task.cite}.`]),
  ]);
}

/** The breakdown of one row of a table, which the reader picks. */
export function tableBreakdown(
  view: View,
  all: readonly { readonly label: string; readonly attempt: Attempt }[],
): TemplateResult {
  const rows = all.filter((row, index) => row.attempt !== all[index - 1]?.attempt);
  const shown = Math.min(rows.length - 1, Number(view.entries.get("row")?.value ?? 0));
  const choices = rows.map(({ label }, index) => ({ id: `${index}`, label }));
  const picker =
    rows.length > 1 &&
    !view.conceal &&
    field(view, { name: "row", kind: "choice", label: "Row", rows: choices, value: `${shown}` });
  return html`${picker || ""}${breakdown({ ...view, attempt: rows[shown]?.attempt, result: undefined })}`;
}
