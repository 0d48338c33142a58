import { count } from "@skillwright/core/internal";
import { repeat } from "lit/directives/repeat.js";
import { html, nothing, type TemplateResult } from "lit/html.js";
import type { Bench } from "../bench.ts";
import type { Field, Form, FormGroup } from "../forms/form.ts";
import { messageAt } from "./message.ts";

// Each field holds the file's value as its default, so a reset shows that value, and a redraw spares what is being typed.
function fieldView({ kind, name, label, value, options = [] }: Field): TemplateResult {
  if (kind === "tick") {
    return html`<label class="tick"><input type="checkbox" name=${name} ?checked=${value !== ""}>${label}</label>`;
  }
  const control =
    kind === "choice"
      ? html`<select name=${name}>${options.map(([id, text]) => html`<option value=${id} ?selected=${id === value}>${text}</option>`)}</select>`
      : html`<input type=${kind} name=${name} value=${value} autocomplete="off">`;
  return html`<label class=${kind}><span>${label}</span>${control}</label>`;
}

function formView(bench: Bench, form: Form): TemplateResult {
  const { id, fields, action, note, takeOut } = form;

  function apply(element: HTMLFormElement): void {
    const values = Object.fromEntries(Array.from(new FormData(element), ([name, value]) => [name, String(value)]));
    // What was typed in several fields stays to be put right.
    if (bench.apply(id, () => form.change(values)) || !action) element.reset();
  }
  function changed({ currentTarget }: { currentTarget: HTMLFormElement }): void {
    if (!action) apply(currentTarget);
  }
  function submitted(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    if (action) apply(event.currentTarget);
  }
  function takenOut({ currentTarget: { form: element } }: { currentTarget: HTMLButtonElement }): void {
    const group = element?.parentElement;
    if (!takeOut || !bench.apply(id, takeOut)) return;
    // The button has gone, and perhaps its form.
    (element?.isConnected ? element : group)?.querySelector<HTMLElement>("input, select")?.focus();
  }

  return html`
    <form data-form=${id} class=${action ? "adding" : "setting"} novalidate @change=${changed} @submit=${submitted}>
      ${fields.map(fieldView)}
      ${action ? html`<button>${action}</button>` : nothing}
      <span class="aside">
        ${note ? html`<small>${note}</small>` : nothing}
        ${takeOut ? html`<button type="button" aria-label="Take out: ${fields[0]?.label}" @click=${takenOut}>Take out</button>` : nothing}
      </span>
      ${messageAt(bench, id)}
    </form>`;
}

function groupView(bench: Bench, { title, forms, isFolded }: FormGroup): TemplateResult {
  const changes = forms.filter(({ takeOut }) => takeOut).length;
  return html`
    <details ?open=${!isFolded}>
      <summary>${title} ${isFolded && changes > 0 ? html`<small>${count(changes, "change")}</small>` : nothing}</summary>
      ${repeat(
        forms,
        ({ id }) => id,
        (form) => formView(bench, form),
      )}
    </details>`;
}

/** `hint` gives way to a warning of the same height, so that the editor below stays still as its text breaks and mends. */
export function groupsView(bench: Bench, label: string, hint: string, groups: readonly FormGroup[]): TemplateResult {
  const {
    isBroken,
    problems: [first],
  } = bench;
  return html`
    <p class="hint ${isBroken ? "broken" : ""}">
      <small>${hint}</small>
      <small class="error">These forms wait until <button class="link" @click=${() => first && bench.editor.select(first)}>the file's mistake</button> is mended.</small>
    </p>
    <fieldset aria-label=${label} ?disabled=${isBroken}>
      ${repeat(
        groups,
        ({ title }) => title,
        (group) => groupView(bench, group),
      )}
    </fieldset>`;
}
