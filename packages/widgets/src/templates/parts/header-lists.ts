import { html } from "lit";
import type { Field } from "../../views/form/field.ts";
import { controlOf, select } from "./controls.ts";
import type { LiveForm } from "./live.ts";

/** The lists under a card's title, side by side. */
export function headerLists(form: LiveForm, lists: readonly Field[]): unknown {
  if (lists.length === 0) return "";
  return html`<div class="lists">${lists.map((list) => select(controlOf(form, list), true))}</div>`;
}
