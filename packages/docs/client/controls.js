import { html } from "lit/html.js";

/** `options` are pairs of a value and its label. */
export const select = (label, name, options, value, set) => html`
  <label>${label}<select name=${name} @change=${({ target }) => set(target.value)}>
    ${options.map(([id, text]) => html`<option value=${id} .selected=${id === value}>${text}</option>`)}
  </select></label>`;

export const tick = (label, isOn, set) => html`
  <label class="tick"><input type="checkbox" .checked=${isOn} @change=${({ target }) => set(target.checked)}>${label}</label>`;

/** Resolves to a sentence that says how it went. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "This browser refused the clipboard. Select the text and copy it yourself.";
  }
}
