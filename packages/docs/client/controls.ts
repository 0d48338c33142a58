import { live } from "lit/directives/live.js";
import { html, type TemplateResult } from "lit/html.js";

/** A value and its label. */
export type Option = readonly [value: string, label: string];

export const select = (
  label: string,
  name: string,
  options: readonly Option[],
  value: string | undefined,
  set: (value: string) => void,
): TemplateResult => html`
  <label>${label}<select name=${name} @change=${({ target }: { target: HTMLSelectElement }) => set(target.value)}>
    ${options.map(([id, text]) => html`<option value=${id} .selected=${live(id === value)}>${text}</option>`)}
  </select></label>`;

export const tick = (label: string, isOn: boolean, set: (isOn: boolean) => void): TemplateResult => html`
  <label class="tick"><input type="checkbox" .checked=${live(isOn)}
    @change=${({ target }: { target: HTMLInputElement }) => set(target.checked)}>${label}</label>`;

/** Resolves to a sentence that says how it went. */
export async function copy(text: string): Promise<string> {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "This browser refused the clipboard. Select the text and copy it yourself.";
  }
}
