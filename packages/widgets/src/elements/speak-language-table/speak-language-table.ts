import type { Skill } from "@skillwright/core";
import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import { styles } from "../../base/styles.ts";
import type { Design } from "../../base/view.ts";
import { SkillWidget } from "../../base/widget.ts";
import { answer, card } from "../../parts/card.ts";
import { tableStyles } from "../../parts/table-styles.ts";

const table = ({ name, columns, rows }: Skill["references"][number]): TemplateResult => html`
  <table part="table" aria-label=${name}>
    <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${rows.map(([first, ...rest]) => html`<tr part="row"><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;

/** The languages and their alphabets. */
export class SpeakLanguageTable extends SkillWidget {
  static override styles: CSSResultGroup = [styles, tableStyles, css`td, thead th + th { text-align: left; }`];

  static override design: Design = {
    skill: "speak-language",
    draw(view) {
      const { name, references, cite } = view.skill;
      const title = view.errors.size === 0 && `${references[0]?.rows.length} languages, and no check`;
      return card(view, name, [answer(view, title, `${cite}.`), references.map(table)]);
    },
  };
}
