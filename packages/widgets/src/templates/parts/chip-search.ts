// The search that adds a chip.
import type { InfluenceDescription } from "@skillwright/core";
import { influencesIn } from "@skillwright/core/internal";
import { html } from "lit";
import { live } from "lit/directives/live.js";
import { ref } from "lit/directives/ref.js";
import { setting } from "../../views/form/reader.ts";
import { addInfluence, findInfluences } from "../../views/people/chip-search.ts";
import { focusOnArrival, ownBonusForm, type Picking, parameterForm } from "./chip-forms.ts";
import { typedValue } from "./controls.ts";
import type { LiveForm } from "./live.ts";

/** In place of an entry's id. */
const OWN_BONUS = "own bonus";

function search(form: LiveForm, picking: Picking, query: string): unknown {
  const found = findInfluences(picking.rules, query);
  const askFor = (formOf: string): void => form.show(setting({ chipSearch: { query, formOf } }));
  const pick = (event: Event, entry: InfluenceDescription): void => {
    if (entry.parameter) askFor(entry.id);
    else picking.close(event, addInfluence(picking.rules, entry, entry.id));
  };
  const type = (event: Event): void => form.show(setting({ chipSearch: { query: typedValue(event) } }));
  const pickFirst = (event: KeyboardEvent): void => {
    if (event.key !== "Enter" || !found[0]) return;
    // The same key would go on to press whatever takes the focus.
    event.preventDefault();
    pick(event, found[0]);
  };
  const results = found.map(
    (entry) =>
      html`<button class="found" @click=${(event: Event) => pick(event, entry)}><b>${entry.name}</b> <small>${entry.summary}</small></button>`,
  );
  return html`
    <label>Find a condition, spell or item
      <input type="search" name="chipSearch" autocomplete="off" placeholder="shaken, rage, Hide…"
        .value=${live(query)} ${ref(focusOnArrival)} @input=${type} @keydown=${pickFirst}>
    </label>
    <div class="all-found">${results}</div>
    <small role="status">${query.trim() && `${found.length || "None"} found.`}</small>
    <button @click=${() => askFor(OWN_BONUS)}>A bonus of your own</button>`;
}

function content(form: LiveForm, picking: Picking): unknown {
  const { query = "", formOf } = form.context.reader.chipSearch ?? {};
  if (formOf === OWN_BONUS) return ownBonusForm(picking, query);
  const entry = formOf && influencesIn(picking.rules).find(({ id }) => id === formOf);
  return entry ? parameterForm(picking, entry) : search(form, picking, query);
}

export function chipSearch(form: LiveForm, picking: Picking): unknown {
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== "Escape") return;
    // A popover around the search stays open.
    event.preventDefault();
    picking.close(event);
  };
  return html`<div class="picker" @keydown=${onKey}>${content(form, picking)}</div>`;
}
