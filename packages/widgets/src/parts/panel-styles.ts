import { css, html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { tableStyles } from "./table-styles.ts";

const panelStyles = css`
  .panel { display: grid; gap: .7em; }
  .panel td { white-space: nowrap; }
  .panel ul { padding-left: 1.2em; font-size: .875em; }
  fieldset { padding: 0; border: 0; }
`;

/** Panels are fetched when first opened, so they bring their styles with them. */
function adopt(element: Element | undefined): void {
  queueMicrotask(() => {
    const root = element?.getRootNode();
    if (!(root instanceof ShadowRoot)) return;
    for (const { styleSheet } of [tableStyles, panelStyles]) {
      if (styleSheet && !root.adoptedStyleSheets.includes(styleSheet))
        root.adoptedStyleSheets = [styleSheet, ...root.adoptedStyleSheets];
    }
  });
}

export const panelBody = (content: unknown): TemplateResult => html`<div class="panel" ${ref(adopt)}>${content}</div>`;
