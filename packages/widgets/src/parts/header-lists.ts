import { html, type TemplateResult } from "lit";
import type { Form } from "../form/form.ts";
import { controlOf, select } from "./controls.ts";
import { chevron } from "./icons.ts";

interface HeaderList {
  readonly name: string;
  readonly label: string;
  readonly rows: readonly { readonly id: string; readonly name: string }[];
  readonly chosen: string;
  pick(id: string): void;
}

function headerList(form: Form, { name, label, rows, chosen, pick }: HeaderList): TemplateResult {
  const options = rows.map((row) => ({ id: row.id, label: row.name }));
  const set = (id: unknown): void => pick(String(id));
  const control = controlOf(form, { name, kind: "choice", label, rows: options, value: chosen, set });
  return html`<span>${select(control, true)}${chevron}</span>`;
}

/** The lists under a card's title, side by side. */
export const headerLists = (form: Form, lists: readonly HeaderList[]): TemplateResult =>
  html`<div class="lists">${lists.map((list) => headerList(form, list))}</div>`;
