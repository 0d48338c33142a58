import type { Skill } from "@skillwright/core";
import { type CSSResultGroup, css, html, type TemplateResult } from "lit";
import type { Described } from "../../describe/description.ts";
import type { Form } from "../../form/form.ts";
import { FormElement } from "../../form/form-element.ts";
import type { RuleSource } from "../../loading/rule-source.ts";
import { answer } from "../../parts/answer.ts";
import { card, type Frame } from "../../parts/card.ts";

type LanguagesView = Form & { readonly frame: Frame; readonly skill: Skill };

const table = ({ name, columns, rows }: Skill["references"][number]): TemplateResult => html`
  <table part="table" aria-label=${name}>
    <thead><tr>${columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
    <tbody>${rows.map(([first, ...rest]) => html`<tr part="row"><th scope="row">${first}</th>${rest.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;

/** The languages and their alphabets. */
export class SpeakLanguageTable extends FormElement<Skill, LanguagesView> {
  static override styles: CSSResultGroup = [FormElement.styles, css`td, thead th + th { text-align: left; }`];

  protected loadRules(source: RuleSource): Promise<Skill> {
    return source.skill("speak-language");
  }

  protected prepareView(skill: Skill): LanguagesView {
    return { ...this.plainForm(), frame: this.frameFor(skill.rules), skill };
  }

  /** @internal */
  protected describeView(): Described {
    return { hasLayouts: true };
  }

  protected renderView(view: LanguagesView): unknown {
    const { name, references, cite } = view.skill;
    const headline = { title: `${references[0]?.rows.length} languages, and no check`, detail: `${cite}.` };
    const summary = answer(view, { headline: view.errors.size === 0 ? headline : undefined });
    return card(
      view,
      { title: name, result: [summary, references.map(table)], form: "", panels: [], isWide: true },
      { title: name, answer: summary, roll: "" },
    );
  }
}
