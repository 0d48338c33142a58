import type { Skill } from "@skillwright/core";
import { css, html, type TemplateResult } from "lit";
import type { LanguagesView } from "../../views/table/languages-view.ts";
import { answer } from "../parts/answer.ts";
import { card } from "../parts/card.ts";
import type { FormActions } from "../parts/live.ts";

export const languagesStyles = css`td, thead th + th { text-align: left; }`;

const table = ({ name, columns, rows }: Skill["references"][number]): TemplateResult => html`
  <table part="table" aria-label=${name}>
    <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${rows.map(([first, ...rest]) => html`<tr part="row"><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;

export function languagesCard(view: LanguagesView & FormActions): unknown {
  const { name, references, rules } = view.skill;
  const summary = answer(view, view.answer);
  return card(
    view,
    {
      title: name,
      rulesetName: rules.name,
      result: () => [summary, references.map(table)],
      form: "",
      panels: [],
      isWide: true,
    },
    { title: name, answer: summary, roll: "" },
  );
}
