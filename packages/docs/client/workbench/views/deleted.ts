import { count } from "@skillwright/core/internal";
import { html, nothing, type TemplateResult } from "lit/html.js";
import { required } from "../../page.ts";
import type { Bench } from "../bench.ts";
import { type Draft, titleOf } from "../drafts/draft.ts";

export function deletedView(bench: Bench): TemplateResult | typeof nothing {
  const { drafts, erased } = bench.shelf;
  // An erased draft keeps its row, so that a second click does not land on the next draft.
  const all = [...drafts.filter(({ deleted }) => deleted), ...erased].sort((a, b) => a.id.localeCompare(b.id));
  if (all.length === 0) return nothing;

  function bringBack({ id }: Draft): void {
    bench.changeDraft((shelf) => shelf.bringBack(id));
    required("#draft").focus();
  }
  function erase({ id }: Draft, row: HTMLElement | null): void {
    bench.changeDraft((shelf) => shelf.erase(id));
    row?.querySelector("button")?.focus();
  }
  const eraseButton = (draft: Draft): TemplateResult =>
    html`<button class="erase" @click=${({ target }: { target: HTMLElement }) => erase(draft, target.parentElement)}>Erase</button>`;
  const draftView = (draft: Draft): TemplateResult => html`
    <li class="controls">
      <span>${titleOf(draft, all)}</span>
      <button class="restore" @click=${() => bringBack(draft)}>Bring back</button>
      ${erased.includes(draft) ? nothing : eraseButton(draft)}
      <small role="status">${erased.includes(draft) ? "Erased. It is gone for good once you leave this page." : nothing}</small>
    </li>`;
  return html`
    <details id="deleted" ?open=${bench.message?.at === "deleted" || erased.length > 0}>
      <summary>${count(all.length, "deleted draft")}</summary>
      <ul>${all.map(draftView)}</ul>
    </details>`;
}
