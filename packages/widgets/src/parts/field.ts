import { type Input, toMetric } from "@skillwright/core";
import { html, nothing, type TemplateResult } from "lit";
import { numeral } from "../base/format.ts";
import type { View } from "../base/view.ts";
import { namedValues } from "./named-values.ts";

/** An input of the task, or an actor's field described like one. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly kind?: Input["kind"] | "text";
  readonly default?: unknown;
  readonly hint?: string | undefined;
  readonly unit?: string | undefined;
  readonly min?: number;
  readonly max?: number;
  /** Where the steppers begin while the field is empty. */
  readonly start?: number;
  readonly rows?: readonly { readonly id: string; readonly label: string; readonly value?: unknown }[] | undefined;
  /** A main field stands without its hint, to keep the form short. */
  readonly main?: boolean;
  /** Shown while the field is empty. */
  readonly placeholder?: string | undefined;
  /** Where the value is not the entry of that name. */
  readonly value?: unknown;
  readonly set?: (value: unknown) => void;
}

const controlOf = (event: Event): HTMLInputElement => event.target as HTMLInputElement;

function select(view: View, field: Field, value: unknown, set: (value: string) => void): TemplateResult {
  const { name, rows = [] } = field;
  // A value that no row has must show as it is, and not as the first row.
  const all = rows.some(({ id }) => id === value) ? rows : [{ id: `${value}`, label: `${value}` }, ...rows];
  return html`
    <select id=${name} name=${name} part="input" aria-invalid=${view.errors.has(name)} aria-describedby="${name}-note"
      ?disabled=${view.isLocked(name)} @change=${(event: Event) => set(controlOf(event).value)}>
      ${all.map(({ id, label }) => html`<option value=${id} .selected=${id === `${value}`}>${view.say(label)}</option>`)}
    </select>`;
}

function shownText({ name, unit, min = 0 }: Field, value: unknown, metric: boolean): string {
  if (typeof value !== "number") return `${value ?? ""}`;
  if (metric && unit) return toMetric(`${value} ${unit}`).split(" ")[0] as string;
  if (name === "heightInches") return `${Math.floor(value / 12)}'${numeral(value % 12)}"`;
  return (min < 0 && value > 0 && /bonus|modifier/i.test(name) ? "+" : "") + numeral(value);
}

function textBox(view: View, field: Field, given: unknown, set: (value: unknown) => void): TemplateResult {
  const { name, label, kind = "number", unit, min = 0, max = Infinity } = field;
  // A named row of a number input stands for its number.
  const value = (kind === "number" ? field.rows?.find(({ id }) => id === given)?.value : undefined) ?? given;
  const step = unit === "lb" || (unit === "ft" && !/high/.test(`${view.inputs.kind}`)) ? 5 : 1;
  const entry = view.entries.get(name);
  const wrong = view.errors.has(name);
  const asTyped = wrong || entry?.units === view.units || (kind !== "number" && entry);
  const text = (asTyped ? entry?.text : undefined) ?? shownText(field, value, view.units === "metric");
  const locked = view.isLocked(name);
  const nudge = (by: number): void =>
    set(
      Math.min(max, Math.max(min, value === undefined && field.start ? field.start : (Number(value) || 0) + by * step)),
    );
  const stepper = (by: number, sign: string, verb: string): unknown =>
    kind === "number" && !locked
      ? html`<button tabindex="-1" aria-label="${verb}: ${label}" @click=${() => nudge(by)}>${sign}</button>`
      : "";
  const onKey = (event: KeyboardEvent): void => {
    if (kind !== "number" || locked || !/^Arrow(Up|Down)/.test(event.key)) return;
    event.preventDefault();
    nudge(event.key === "ArrowUp" ? 1 : -1);
  };
  // Phones' number pads have no minus sign and no quotes, so such fields get the whole keyboard.
  const keypad = kind === "number" && min >= 0 && name !== "heightInches";
  return html`
    <div class="box">
      ${stepper(-1, "−", "Less")}
      <input id=${name} name=${name} part="input" autocomplete="off" inputmode=${keypad ? "decimal" : "text"}
        placeholder=${field.placeholder ?? nothing} aria-invalid=${wrong} aria-describedby="${name}-note"
        ?disabled=${locked} .value=${text} @keydown=${onKey}
        @input=${(event: Event) => view.enter({ [name]: { text: controlOf(event).value } })}>
      ${stepper(1, "+", "More")}
    </div>`;
}

/** One labelled control, with its hint or its error. */
export function field(view: View, given: Field): TemplateResult {
  const { name, label, kind, unit, hint } = given;
  const entry = view.entries.get(name);
  const read = { ...view.actor, ...view.inputs }[name];
  const value = given.value ?? read ?? (entry?.text || undefined) ?? entry?.value ?? given.default;
  const set = given.set ?? ((next: unknown): void => view.enter({ [name]: { value: next } }));
  const error = view.errors.get(name);
  const first = !view.drawn.has(name);
  view.drawn.add(name);
  const note = error
    ? html`<small id="${name}-note" class="error" part=${first ? "error" : nothing}>${error}</small>`
    : html`<small id="${name}-note">${given.main ? "" : view.say(hint ?? "")}</small>`;
  if (kind === "flag") {
    return html`
      <div class="field" part="field">
        <label class="flag">
          <input type="checkbox" name=${name} part="input" aria-describedby="${name}-note" ?disabled=${view.isLocked(name)}
            .checked=${value === true} @change=${(event: Event) => set(controlOf(event).checked)}>
          ${view.say(label)}
        </label>
        ${note}
      </div>`;
  }
  const shownUnit = unit && (name !== "heightInches" || view.units === "metric") && view.say(`1 ${unit}`).split(" ")[1];
  const isList = kind === "choice" || given.rows;
  return html`
    <div class="field ${isList || kind === "text" ? "wide" : ""}" part="field">
      <label for=${name}>${view.say(label)}${shownUnit && !/^(rounds|hours|days)/i.test(label) ? ` (${shownUnit})` : ""}</label>
      <div>
        ${kind === "choice" ? select(view, given, value, set) : textBox(view, given, value, set)}
        ${kind !== "choice" && given.rows ? namedValues(view, given, value, set) : ""}
      </div>
      ${note}
    </div>`;
}

export const BONUS: Field = { name: "bonus", label: "Skill bonus", min: -100, max: 200 };
