import { toMetric } from "@skillwright/core";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Field, Remark } from "../../views/form/field.ts";
import { plainButton } from "./buttons.ts";
import { type Control, controlOf, namedValues, select, textBox } from "./controls.ts";
import type { LiveForm } from "./live.ts";
import { noticeWith } from "./messages.ts";

/** A list whose labels are all this short fits half of a phone's width. */
const SHORT_OPTION = 16;

const TIME_UNITS = ["rounds", "hours", "days"];

/** Errors that the answer already shows are no second `error` part. */
interface Placing {
  readonly repeatsErrors?: boolean;
}

function note(form: LiveForm, { name, hint }: Field, { repeatsErrors }: Placing): TemplateResult {
  const error = form.errors.get(name);
  if (!error) return html`<small id="${name}-note">${form.inUnits(hint ?? "")}</small>`;
  return repeatsErrors
    ? html`<small id="${name}-note" class="error">${error}</small>`
    : html`<small id="${name}-note" class="error" part="error">${error}</small>`;
}

/** A height is typed with its own marks, as in 5'10", and a time's label names its unit. */
function labelWithUnit(form: LiveForm, { name, label, unit }: Field): string {
  const words = form.inUnits(label);
  if (!unit || TIME_UNITS.includes(unit)) return words;
  if (form.units === "metric") return `${words} (${toMetric(`1 ${unit}`).split(" ")[1]})`;
  return name === "heightInches" ? words : `${words} (${unit})`;
}

function isWide({ kind, rows, isNarrow }: Field): boolean {
  if (isNarrow) return false;
  if (kind !== "choice") return kind === "text" || rows !== undefined;
  return rows?.some(({ label }) => label.length > SHORT_OPTION) ?? false;
}

const tickBox = ({ form, field: { name, label }, value, set }: Control): TemplateResult => html`
  <label>
    <input type="checkbox" name=${name} part="input" aria-describedby="${name}-note" ?disabled=${form.isLocked(name)}
      .checked=${live(value === true)} @change=${(event: Event) => set((event.target as HTMLInputElement).checked)}>
    ${form.inUnits(label)}
  </label>`;

export const remark = (form: LiveForm, { words, fix }: Remark): unknown =>
  noticeWith(words, fix ? plainButton(fix.words, () => form.act(fix.step)) : "");

/** One labelled control, with its hint or its error. */
function labelledField(form: LiveForm, field: Field, isWholeRow: boolean, placing: Placing): TemplateResult {
  const control = controlOf(form, field);
  if (field.kind === "flag")
    return html`<div class="field flag" part="field">${tickBox(control)}${note(form, field, placing)}</div>`;
  const controls =
    field.kind === "choice" ? select(control) : [textBox(control), field.rows ? namedValues(control) : ""];
  return html`
    <div class="field ${isWholeRow ? "wide" : ""}" part="field">
      <label for=${field.name}>${labelWithUnit(form, field)}</label>
      <div>${controls}${field.remarks?.map((each) => remark(form, each))}</div>
      ${note(form, field, placing)}
    </div>`;
}

/** A short list between wide fields would leave a hole beside it. */
function takesRow(field: Field, before: Field | undefined, after: Field | undefined): boolean {
  const isAlone = (!before || isWide(before)) && after !== undefined && isWide(after);
  return isWide(field) || (field.kind === "choice" && isAlone);
}

/** Each field keeps its own element as others come and go, and so keeps the focus. */
export const fieldGrid = (form: LiveForm, fields: readonly Field[], placing: Placing = {}): TemplateResult =>
  html`<div class="fields">${repeat(
    fields,
    ({ name }) => name,
    (field, index) => labelledField(form, field, takesRow(field, fields[index - 1], fields[index + 1]), placing),
  )}</div>`;
