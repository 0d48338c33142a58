// The boxes and lists inside a field.
import { toMetric } from "@skillwright/core";
import { numeral, signed } from "@skillwright/core/internal";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isBlank, textOf } from "../../views/form/entries.ts";
import type { Field, Option } from "../../views/form/field.ts";
import { minus, plus } from "./icons.ts";
import type { LiveForm } from "./live.ts";

/** A field in a form, with the value that it stands at. */
export interface Control {
  readonly form: LiveForm;
  readonly field: Field;
  readonly value: unknown;
  set(value: unknown): void;
}

export function controlOf(form: LiveForm, field: Field): Control {
  const { name } = field;
  const wrongValue = form.errors.has(name) ? form.entries.get(name)?.value : undefined;
  return {
    form,
    field,
    value: field.value ?? wrongValue ?? form.values[name] ?? field.default,
    set: (value) => (field.entering ? form.act(field.entering(value)) : form.enter({ [name]: value })),
  };
}

export const typedValue = (event: Event): string => (event.target as HTMLInputElement).value;

const options = (form: LiveForm, rows: readonly Option[], chosen: unknown): TemplateResult[] =>
  rows.map(
    ({ id, label }) => html`<option value=${id} .selected=${live(id === chosen)}>${form.inUnits(label)}</option>`,
  );

export function select(
  { form, field: { name, rows = [], label }, value, set }: Control,
  isBare = false,
): TemplateResult {
  const chosen = String(value ?? "");
  // A value that no row has must show as it is, and not as the first row.
  const all = rows.some(({ id }) => id === chosen) ? rows : [{ id: chosen, label: chosen }, ...rows];
  return html`
    <select id=${name} name=${name} part="input" aria-invalid=${form.errors.has(name)} ?disabled=${form.isLocked(name)}
      aria-label=${isBare ? label : nothing} aria-describedby=${isBare ? nothing : `${name}-note`}
      @change=${(event: Event) => set(typedValue(event))}>${options(form, all, chosen)}</select>`;
}

/** A list to pick from, under a box that also takes a number or a name of the reader's own. */
export function namedValues({ form, field: { name, label, rows = [] }, value, set }: Control): TemplateResult {
  const chosen = rows.some(({ id }) => id === value) ? value : "";
  return html`
    <select aria-label="${label}: list" part="input" ?disabled=${form.isLocked(name)}
      @change=${(event: Event) => set(typedValue(event) || undefined)}>
      ${options(form, [{ id: "", label: "Pick from the list…" }, ...rows], chosen)}
    </select>`;
}

/** A named row of a number input stands for its number. */
const numberOf = ({ field, value }: Control): unknown => field.rows?.find(({ id }) => id === value)?.value ?? value;

function numberText({ form, field: { name, unit, min = 0 } }: Control, value: number): string {
  if (form.units === "metric" && unit) return toMetric(`${value} ${unit}`).split(" ")[0] ?? "";
  if (name === "heightInches") return `${Math.floor(value / 12)}'${numeral(value % 12)}"`;
  const isModifier = min < 0 && /bonus|modifier/i.test(name);
  return isModifier && value > 0 ? signed(value) : numeral(value);
}

/** What was typed stays as it was typed, unless the units have changed since. */
function boxText(control: Control): string {
  const { form, field, value } = control;
  const entry = form.entries.get(field.name);
  const isText = typeof entry?.value === "string";
  if (field.kind !== "number") return isText ? textOf(entry) : String(value ?? "");
  const shown = numberOf(control);
  const isNamedRow = shown !== value;
  const isAsTyped =
    isText && !isNamedRow && entry.origin === "reader" && (entry.units === form.units || isBlank(entry));
  if (isAsTyped) return textOf(entry);
  return typeof shown === "number" ? numberText(control, shown) : String(shown ?? "");
}

function nudge(control: Control, by: 1 | -1): void {
  const { min = 0, max = Infinity, start, unit, step = unit === "ft" || unit === "lb" ? 5 : 1 } = control.field;
  const value = numberOf(control);
  const next = value === undefined && start ? start : (Number(value) || 0) + by * step;
  control.set(Math.min(max, Math.max(min, next)));
}

const ARROWS: Readonly<Record<string, 1 | -1>> = { ArrowUp: 1, ArrowDown: -1 };

/** About what a phone shows in one line. A browser that can fit the box to its text does that instead. */
const LINE_LENGTH = 40;

function longBox(control: Control): TemplateResult {
  const {
    form,
    field: { name },
  } = control;
  const text = boxText(control);
  return html`
    <div class="box">
      <textarea id=${name} name=${name} part="input" rows=${Math.ceil(text.length / LINE_LENGTH) || 1} spellcheck="false"
        autocapitalize="off" aria-invalid=${form.errors.has(name)} aria-describedby="${name}-note" .value=${live(text)}
        @input=${(event: Event) => form.enter({ [name]: typedValue(event) })}></textarea>
    </div>`;
}

export function textBox(control: Control): TemplateResult {
  const { form, field } = control;
  if (field.isLong) return longBox(control);
  const { name, label, kind, min = 0 } = field;
  const canStep = kind === "number" && !form.isLocked(name);
  const stepper = (by: 1 | -1, sign: unknown, verb: string): unknown =>
    canStep
      ? html`<button tabindex="-1" aria-label="${verb}: ${label}" @click=${() => nudge(control, by)}>${sign}</button>`
      : "";
  const onKey = (event: KeyboardEvent): void => {
    const by = ARROWS[event.key];
    if (!canStep || !by) return;
    event.preventDefault();
    nudge(control, by);
  };
  // Phones' number pads have no minus sign and no quotes, so such fields get the whole keyboard.
  const hasKeypad = kind === "number" && min >= 0 && name !== "heightInches";
  return html`
    <div class="box ${kind}">
      <input id=${name} name=${name} part="input" autocomplete="off" inputmode=${hasKeypad ? "decimal" : "text"}
        placeholder=${field.placeholder ?? nothing} aria-invalid=${form.errors.has(name)} aria-describedby="${name}-note"
        ?disabled=${form.isLocked(name)} .value=${live(boxText(control))} @keydown=${onKey}
        @input=${(event: Event) => form.enter({ [name]: typedValue(event) })}>
      ${stepper(-1, minus, "Less")}${stepper(1, plus, "More")}
    </div>`;
}
