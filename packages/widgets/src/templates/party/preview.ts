// What a paste was read as, for the reader to hold against its text before saving.
import { html, type TemplateResult } from "lit";
import type { Preview, PreviewRow, PreviewSection } from "../../views/editor/preview.ts";
import { plainButton } from "../parts/buttons.ts";
import { bulletList } from "../parts/messages.ts";

function previewRow({ label, value, detail, source, isDoubtful, isOverruled }: PreviewRow): TemplateResult {
  return html`
    <tr class="${isDoubtful ? "doubtful" : ""} ${isOverruled ? "overruled" : ""}">
      <th scope="row" colspan=${value ? 1 : 2}>${label}</th>
      ${value ? html`<td><b>${value}</b> <small>${detail}</small></td>` : ""}
      <td class="source">
        <q>${source}</q>
        ${isOverruled ? html`<small>What you typed wins</small>` : ""}
        ${isDoubtful && !isOverruled ? html`<small class="error">Check this</small>` : ""}
      </td>
    </tr>`;
}

type Unfold = (names: readonly string[]) => void;

const section = ({ title, rows, fields, hasWords }: PreviewSection, unfold: Unfold): TemplateResult => html`
  <div>
    <div class="taken-head">
      <b>${title}</b>
      ${fields.length > 0 ? html`<button class="quiet" part="button" aria-label="Change: ${title}" @click=${() => unfold(fields)}>Change</button>` : ""}
    </div>
    <table class=${hasWords ? "" : "figures"} aria-label=${title}><tbody>${rows.map(previewRow)}</tbody></table>
  </div>`;

const notFound = (missing: Preview["missing"], unfold: Unfold): TemplateResult => html`
  <p class="note offer missing" part="notice">
    <small><b>Not found:</b> ${missing.map(({ label }) => label).join(", ")}</small>
    ${plainButton("Fill in", () => unfold(missing.map(({ field }) => field)))}
  </p>`;

export function preview({ warnings, missing, sections, notes }: Preview, unfold: Unfold): TemplateResult {
  return html`
    <section class="stack preview" aria-label="What was read">
      ${warnings.length > 0 ? html`<div class="note doubts" part="notice">${bulletList(warnings)}</div>` : ""}
      ${missing.length > 0 ? notFound(missing, unfold) : ""}
      <div class="taken">${sections.map((each) => section(each, unfold))}</div>
      ${notes.length > 0 ? html`<div><div class="taken-head"><b>Kept as notes</b></div>${bulletList(notes)}</div>` : ""}
    </section>`;
}
