import { css, html, type TemplateResult } from "lit";
import type { View } from "../base/view.ts";
import { tableStyles } from "./table-styles.ts";

const panelStyles = css`
  .panel { display: grid; gap: .7em; }
  .panel td { white-space: nowrap; }
  .panel ul { padding-left: 1.2em; font-size: .875em; }
  fieldset { padding: 0; border: 0; }
`;

/** Panels are fetched when first opened, so they bring their styles with them. */
export function panelBody({ element }: View, content: unknown): TemplateResult {
  const root = element.shadowRoot as ShadowRoot;
  const sheets = [tableStyles, panelStyles].map(({ styleSheet }) => styleSheet as CSSStyleSheet);
  const missing = sheets.filter((sheet) => !root.adoptedStyleSheets.includes(sheet));
  if (missing.length > 0) root.adoptedStyleSheets = [...missing.reverse(), ...root.adoptedStyleSheets];
  return html`<div class="panel">${content}</div>`;
}
