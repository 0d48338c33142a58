import { html, type TemplateResult } from "lit";

const icon = (path: string): TemplateResult =>
  html`<svg class="glyph" viewBox="0 0 16 16" aria-hidden="true"><path d=${path}></path></svg>`;

export const chevron: TemplateResult = icon("M3.5 6 8 10.500 12.500 6");
export const minus: TemplateResult = icon("M3 8h10");
export const plus: TemplateResult = icon("M3 8h10M8 3v10");
export const cross: TemplateResult = icon("m4 4 8 8m0-8-8 8");
export const tick: TemplateResult = icon("m3 8.500 3.500 3.500L13 4.500");
export const twoSheets: TemplateResult = icon("M5.500 5.500h8v8h-8zM10.500 3V2.500h-8v8H3");
export const smallDie: TemplateResult = icon("M8 1l6 3.500v7L8 15l-6-3.500v-7zM8 4l4 6.500H4z");
