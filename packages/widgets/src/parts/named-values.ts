import { html, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import type { Field } from "./field.ts";

/** A list to pick from, under a box that also takes a number or a name of the reader's own. */
export function namedValues(
  view: View,
  { name, label, rows = [] }: Field,
  value: unknown,
  set: (value: unknown) => void,
): TemplateResult {
  const pick = (event: Event): void => set((event.target as HTMLSelectElement).value || undefined);
  const all = [{ id: "", label: "Pick from the list…" }, ...rows];
  const chosen = rows.some(({ id }) => id === value) ? value : "";
  return html`
    <select aria-label="${label}: list" part="input" ?disabled=${view.isLocked(name)} @change=${pick}>
      ${all.map((row) => html`<option value=${row.id} .selected=${row.id === chosen}>${view.say(row.label)}</option>`)}
    </select>`;
}
