import { html, type TemplateResult } from "lit";

/** Says why there is no widget. The page's own fallback content stays. */
export const failure = (message: string, retry: (() => void) | false): TemplateResult => html`
  <div class="card" part="card">
    <p class="error" part="error" role="alert">${message}</p>
    ${retry ? html`<button part="button" @click=${retry}>Try again</button>` : ""}
    <slot></slot>
  </div>`;
